/** One stop of the tour that is being made. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { entered, options } from '../../element/forms';
import type { Field, StopOutline } from '../../generated/queens_web';
import { say } from '../words';
import type { Workbench } from './workbench';

/** What a stop's buttons ask of the lesson on show. */
export interface StopActions {
  preview(stop: number): void;
  takeView(stop: number): void;
  /** Moves the focus to a control of a stop, by its class. */
  focus(stop: number, control: string): void;
}

export function stopForm(bench: Workbench, actions: StopActions, stop: StopOutline, index: number): TemplateResult {
  const { length } = bench.outline.stops;
  const move = (by: number, name: 'up' | 'down', sign: string): TemplateResult => {
    const label = say(name === 'up' ? 'stop-up' : 'stop-down');
    const isPossible = index + by >= 0 && index + by < length;
    const press = (): void => {
      if (!isPossible) return;
      bench.change((draft) => draft.swap(index, index + by));
      actions.focus(index + by, name);
    };
    return html`<button type="button" class=${name} aria-label=${label} title=${label} aria-disabled=${!isPossible}
      @click=${press}>${sign}</button>`;
  };
  const remove = (): void => {
    bench.change((draft) => draft.remove(index));
    actions.focus(Math.min(index, length - 2), 'preview');
  };
  const [ask, ...others] = stop.fields.map((each) => field(bench, index, each));
  const isQuestion = others.length > 0;
  return html`<div class="stop stack" role="group" aria-label=${say('stop-label', { stop: index + 1 })}>
    <div class="row">
      <h4>${index + 1}. ${stop.view}</h4>
      ${move(-1, 'up', '↑')} ${move(1, 'down', '↓')}
      <button type="button" aria-label=${say('stop-remove')} title=${say('stop-remove')} @click=${remove}>×</button>
    </div>
    <textarea class="text" rows="2" aria-label=${isQuestion ? say('stop-question') : say('stop-caption')} .value=${live(stop.text)}
      placeholder=${isQuestion ? say('stop-question-prompt') : say('stop-caption-prompt')}
      @input=${(event: Event) => bench.change((draft) => draft.set_text(index, entered(event)))}></textarea>
    ${ask} ${stop.choices ? choices(bench, index, ...stop.choices) : nothing} ${others}
    ${stop.problem ? html`<p class="problem" role="alert">${stop.problem}</p>` : nothing}
    <div class="row">
      <button type="button" class="preview" @click=${() => actions.preview(index)}>${say('stop-preview')}</button>
      <button type="button" title=${say('stop-take-view-tip')} @click=${() => actions.takeView(index)}>${say('stop-take-view')}</button>
    </div>
  </div>`;
}

function field(bench: Workbench, index: number, { key, label, value, form, choices }: Field): TemplateResult {
  const set = (next: string): void => bench.change((draft) => draft.set_field(index, key, next));
  const follow = (event: Event): void => set(entered(event));
  switch (form) {
    case 'menu':
      return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${follow}>
        ${options(choices, value, say('stop-choose'))}
      </select></label>`;
    case 'flag':
      return html`<label><input type="checkbox" .checked=${live(value === 'on')} @change=${() => set(value === 'on' ? '' : 'on')} />${label}</label>`;
    case 'number':
      return html`<label class="field"><span>${label}</span>
        <input type="text" inputmode="numeric" placeholder=${say('automatic')} .value=${live(value)} @input=${follow} /></label>`;
    case 'text':
      return html`<textarea rows="1" aria-label=${label} placeholder=${label} .value=${live(value)} @input=${follow}></textarea>`;
  }
}

/** `right` is the place of the right answer from 1, or 0. */
function choices(bench: Workbench, index: number, answers: string[], right: number): TemplateResult {
  const set = (next: string[], nextRight: number): void =>
    bench.change((draft) => draft.set_choices(index, next, nextRight));
  const answer = (text: string, at: number): TemplateResult => {
    const place = at + 1;
    const rewrite = (event: Event): void =>
      set(
        answers.map((old, other) => (other === at ? entered(event) : old)),
        right,
      );
    const remove = (): void =>
      set(
        answers.filter((_, other) => other !== at),
        right === place ? 0 : right - Number(right > place),
      );
    return html`<div class="answer">
      <input type="radio" name="right-${index}" aria-label=${say('stop-answer-right', { place })} .checked=${live(right === place)}
        @change=${() => set(answers, place)} />
      <input type="text" aria-label=${say('stop-answer', { place })} placeholder=${say('stop-answer', { place })} .value=${live(text)} @input=${rewrite} />
      <button type="button" aria-label=${say('stop-remove-answer', { place })} @click=${remove}>×</button>
    </div>`;
  };
  return html`<fieldset class="stack">
    <legend class="note">${say('stop-answers')}</legend>
    ${answers.map(answer)}
    <button type="button" @click=${() => set([...answers, ''], right)}>${say('stop-add-answer')}</button>
  </fieldset>`;
}
