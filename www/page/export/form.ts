/** The panel's settings, and the request that they make. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { entered } from '../../element/forms';
import type { Screen } from '../../element/screen';
import { Export, type ExportRequest } from '../../generated/queens_web';
import { say } from '../words';
import { type Format, MANY_STEPS, ONE_STEP, type Setting } from './formats';
import { lastChosen, remember } from './memory';

/** The parts of a request that a menu or a field holds. */
type Field = Exclude<keyof ExportRequest, 'format' | 'caption'>;
type Choices = (readonly [value: string, label: string])[];

const themes = (): Choices => [
  ['light', say('export-light')],
  ['dark', say('export-dark')],
  ['projector', say('export-contrast')],
];
const RANGE = ['from', 'to'] as const;
const SCALES: Choices = [1, 2, 3, 4].map((scale) => [`${scale}`, `${scale}×`]);
const delays = (): Choices =>
  [2000, 1000, 500, 200, 100, 40].map((delay) => [`${delay}`, say('export-frame-rate', { rate: 1000 / delay })]);

/** The latest range that was typed. It means something in one run only. */
let typedRange: { revision: number; from?: string; to?: string } | undefined;

export class Form {
  format: Format = ONE_STEP[0];
  #values: Partial<Record<Field, string>> = {};
  #caption: boolean | undefined;
  #screen: Screen;
  #changed: () => void;

  constructor(screen: Screen, changed: () => void) {
    this.#screen = screen;
    this.#changed = changed;
  }

  /** Takes the settings that were last chosen, where they fit what is on show, and the others from that. */
  reset(): void {
    const { session, theme } = this.#screen;
    const { transport, revision } = session.view;
    const { format, caption, ...chosen } = lastChosen();
    this.format =
      [...ONE_STEP, ...MANY_STEPS].find((each) => each.id === format && this.#isPossible(each)) ?? ONE_STEP[0];
    this.#caption = caption;
    const panes = this.#panes().map(([id]) => id);
    this.#values = {
      scale: '2',
      delay: '500',
      variants: '1',
      theme,
      ...chosen,
      pane: [chosen.pane, 'board'].find((id) => id && panes.includes(id)) ?? panes.at(-1) ?? '',
      by: transport?.sizes.find(([id]) => id === chosen.by)?.[0] ?? transport?.by ?? '',
      from: session.givenCommon('from'),
      to: session.givenCommon('to'),
      ...(typedRange?.revision === revision && typedRange),
    };
  }

  request(): ExportRequest {
    const request: ExportRequest = { format: this.format.id, theme: 'light' };
    for (const setting of this.#offered().settings) {
      if (setting === 'caption') request.caption = this.#hasCaption();
      else if (setting !== 'seed' || this.#value('seed').trim())
        for (const key of setting === 'range' ? RANGE : [setting]) request[key] = this.#value(key);
    }
    return request;
  }

  render(): TemplateResult {
    const { hint, settings } = this.#offered();
    const hasNone = !MANY_STEPS.some((format) => this.#isPossible(format));
    return html`<div class="kinds">
        ${this.#formats(say('export-this-step'), ONE_STEP)}
        ${this.#formats(hasNone ? say('export-no-range') : say('export-range'), MANY_STEPS)}
      </div>
      <p class="hint">${say(hint)}</p>
      <div class="settings">${settings.map((setting) => this.#setting(setting))}</div>`;
  }

  #isSheet({ id }: Format): boolean {
    return this.#screen.session.read((engine) => Export.is_sheet(engine, id)) ?? false;
  }

  #isPossible(format: Format): boolean {
    const { transport, tour } = this.#screen.session.view;
    // The teacher has the key under Teach, and a student should not come upon it here.
    if (format.id === 'key' && tour.own?.open) return false;
    return ONE_STEP.includes(format) || transport !== null || this.#isSheet(format);
  }

  #offered(): Pick<Format, 'hint' | 'settings'> {
    return (this.#isSheet(this.format) && this.format.ofSheet) || this.format;
  }

  /** Until the viewer says otherwise, an animation has captions and a still picture has none. */
  #hasCaption(): boolean {
    return this.#caption ?? this.format.id === 'gif';
  }

  #value(key: Field): string {
    return this.#values[key] ?? '';
  }

  #set(key: Field, value: string): void {
    this.#values[key] = value;
    const { revision } = this.#screen.session.view;
    if (key === 'from' || key === 'to') typedRange = { revision, from: this.#value('from'), to: this.#value('to') };
    else remember({ [key]: value });
    this.#changed();
  }

  #panes(): Choices {
    const panes = this.#screen.session.view.columns.flatMap((column) => column.panes);
    const named = panes.flatMap(({ id, name, canvas }): Choices => (canvas ? [[id, name]] : []));
    return this.format.id === 'tikz' ? named : [...named, ['view', say('export-whole-view')]];
  }

  #formats(legend: string, formats: Format[]): TemplateResult {
    const choose = (format: Format): void => {
      this.format = format;
      remember({ format: format.id });
      const panes = this.#panes().map(([id]) => id);
      if (!panes.includes(this.#value('pane'))) this.#values.pane = panes[0] ?? '';
      this.#changed();
    };
    return html`<fieldset>
      <legend>${legend}</legend>
      ${formats.map(
        (format) =>
          html`<label><input type="radio" name="export-format" ?disabled=${!this.#isPossible(format)} .checked=${live(format === this.format)}
            @change=${() => choose(format)} />${format.label()}</label>`,
      )}
    </fieldset>`;
  }

  #setting(setting: Setting): TemplateResult | typeof nothing {
    const { transport } = this.#screen.session.view;
    switch (setting) {
      case 'pane':
        return this.#menu('pane', say('export-picture-of'), this.#panes());
      case 'theme':
        return this.#menu('theme', say('export-colours'), themes());
      case 'scale':
        return this.#menu('scale', say('export-scale'), SCALES);
      case 'delay':
        return this.#menu('delay', say('export-pace'), delays());
      case 'by':
        return transport && transport.sizes.length > 1
          ? this.#menu('by', say('export-one-for-each'), transport.sizes)
          : nothing;
      case 'range':
        return html`${this.#field('from', say('export-from'), '0')}${this.#field('to', say('export-to'), say('export-the-end'))}`;
      case 'title':
        return this.#field('title', say('title'), say('export-your-title'), 'text');
      case 'variants':
        return this.#field('variants', say('variants'), '1');
      case 'seed':
        return this.#field('seed', say('seed'), say('automatic'));
      case 'caption': {
        const toggle = (event: Event): void => {
          this.#caption = (event.target as HTMLInputElement).checked;
          remember({ caption: this.#caption });
          this.#changed();
        };
        if (this.#value('pane') === 'view') return nothing;
        return html`<label class="check"><input type="checkbox" .checked=${live(this.#hasCaption())}
          @change=${toggle} />${say('export-with-narration')}</label>`;
      }
    }
  }

  #menu(key: Field, label: string, choices: Choices): TemplateResult {
    return html`<label><span>${label}</span>
      <select aria-label=${label} @change=${(event: Event) => this.#set(key, entered(event))}>
        ${choices.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${live(value === this.#value(key))}>${text}</option>`,
        )}
      </select></label>`;
  }

  #field(key: Field, label: string, placeholder: string, mode = 'numeric'): TemplateResult {
    return html`<label><span>${label}</span>
      <input type="text" inputmode=${mode} autocomplete="off" placeholder=${placeholder} .value=${live(this.#value(key))}
        @input=${(event: Event) => this.#set(key, entered(event))} /></label>`;
  }
}
