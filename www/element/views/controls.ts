import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Button, Control } from '../../generated/queens_web';
import { type Choice, entered, options } from '../forms';
import type { Session } from '../session';
import { vars } from './vars';

/** Numbers this small get − and + buttons. */
const MOST_STEPPED = 1000;

/** A native menu. It shows `label` in place of the chosen entry's text, if one is given. */
export function select(
  name: string,
  value: string | undefined,
  choices: readonly Choice[],
  choose: (value: string) => void,
  label: string | TemplateResult = choices.find(([choice]) => choice === value)?.[1] ?? name,
): TemplateResult {
  return html`<span class="select">
    <span aria-hidden="true">${label}</span>
    <select aria-label=${name} title=${name} @change=${(event: Event) => choose(entered(event))}>
      ${options(choices, value, label)}
    </select>
  </span>`;
}

/** A label, and a shorter one for where the widget is narrow. */
export function shortened(wide: string, narrow: string): TemplateResult {
  return html`<span class="wide">${wide}</span><span class="narrow">${narrow}</span>`;
}

export function control(session: Session, control: Control): TemplateResult {
  switch (control.kind) {
    case 'choice': {
      const { key, label, value } = control.setting;
      return select(label, value, control.choices, (chosen) => session.set(key, chosen));
    }
    case 'flag':
      return html`<label class="flag">
        <input type="checkbox" .checked=${live(control.on)}
          @change=${(event: Event) => session.set(control.setting.key, (event.target as HTMLInputElement).checked ? 'on' : 'off')} />
        ${control.setting.label}
      </label>`;
    case 'number':
    case 'field':
      return field(session, control);
    case 'menu': {
      const choices = control.items.map(([text], index): Choice => [String(index), text]);
      const choose = (index: string): void => {
        const item = control.items[Number(index)];
        if (item) session.act(item[1]);
      };
      return select(control.label, String(control.chosen ?? ''), choices, choose, control.label);
    }
    case 'button':
      // A disabled button would drop the focus, so it only says that it is.
      return html`<button type="button" class=${control.primary ? 'primary' : ''} aria-disabled=${!control.enabled}
        aria-pressed=${control.pressed ?? nothing} @click=${(event: MouseEvent) => press(session, control, event)}
        >${control.label}</button>`;
  }
}

/** The label of the button that was last pressed. */
let pressed = '';

function press(session: Session, button: Button, event: MouseEvent): void {
  // The first half of a double click may have put another button under the pointer.
  if (event.detail === 2 && button.label !== pressed) return;
  pressed = button.label;
  if (button.enabled) session.act(button.action);
}

function field(session: Session, control: Control & { kind: 'number' | 'field' }): TemplateResult {
  const { typed } = control;
  const { key, label, value } = control.setting;
  const nudge = (
    by: number,
    name: 'field-decrease' | 'field-increase',
    sign: string,
  ): TemplateResult | typeof nothing => {
    if (control.kind !== 'number' || Number(value) > MOST_STEPPED) return nothing;
    const next = Number(value) + by;
    const allowed = next >= control.least && next <= control.most;
    return html`<button type="button" aria-label=${session.words.say(name, { label })} aria-disabled=${!allowed}
      @click=${() => allowed && session.set(key, String(next))}>${sign}</button>`;
  };
  return html`<span class="field">
    <span aria-hidden="true">${label}</span>
    ${nudge(-1, 'field-decrease', '−')}
    <input type="text" inputmode=${control.kind === 'number' ? 'numeric' : 'text'} aria-label=${label} autocomplete="off" placeholder=${control.kind === 'number' ? '?' : nothing}
      ${vars({ letters: control.kind === 'number' ? Math.max(2, Math.min(12, typed.length)) : 16 })} .value=${typed}
      @change=${(event: Event) => session.set(key, entered(event))} />
    ${nudge(1, 'field-increase', '+')}
  </span>`;
}

export function controls(session: Session, list: Control[]): TemplateResult[] {
  return list.map((each) => control(session, each));
}
