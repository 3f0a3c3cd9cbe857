import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Engine, Transport } from '../../generated/queens_web';
import { type Choice, entered } from '../forms';
import type { Session } from '../session';
import type { Stage } from '../stage';
import { controls, select } from './controls';
import { vars } from './vars';

const ICONS = {
  start: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15.5 5l-8 7 8 7',
  forward: 'M8.5 5l8 7-8 7',
  end: 'M18 5v14M6 5l8 7-8 7',
  play: 'M8 5.5v13l11-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
};
const SLIDERS = 'M3 7h18M3 17h18M9 3.5v7M15 13.5v7';

export function transport(stage: Stage, state: Transport): TemplateResult {
  const { session } = stage;
  const { say } = session.words;
  const { step, from, reach, complete, playing, seeking } = state;
  const busy = playing || seeking;
  const atEnd = complete && step >= reach;
  const sizes = state.sizes.map(([id, size]): Choice => [id, say('transport-step-by', { size })]);
  const move = (
    icon: keyof typeof ICONS,
    label: string,
    idle: boolean,
    command: (engine: Engine) => void,
  ): TemplateResult => button(icon, label, idle, () => session.run(command));
  return html`<div class="transport" part="transport" role="group" aria-label=${say('transport-label')}>
    <div class="drive">
      <div class="buttons">
        ${move('start', say('transport-start'), step <= from, (engine) => engine.go_to_start())}
        ${move('back', say('transport-back'), step <= from, (engine) => engine.back())}
        ${button(busy ? 'pause' : 'play', busy ? say('transport-pause') : say('transport-play'), false, () => session.togglePlay())}
        ${move('forward', say('transport-forward'), atEnd, (engine) => engine.forward())}
        ${move('end', say('transport-end'), atEnd, (engine) => engine.go_to_end())}
      </div>
      ${state.conceal ? html`<div class="scrubber"></div>` : scrubber(stage, state)}
      ${counter(session, state)}
      <div class="pace" @keydown=${closeOnEscape}>
        <button type="button" aria-label=${say('transport-pace')} title=${say('transport-pace')} aria-expanded="false" @click=${togglePace}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${SLIDERS} /></svg>
        </button>
        <div class="controls">
          ${state.conceal ? nothing : search(session, state)}
          ${controls(session, state.controls)}
          ${sizes.length > 1 ? select(say('transport-size'), state.by ?? '', sizes, (by) => session.setCommon('by', by)) : nothing}
          ${select(say('transport-speed'), state.speed, state.speeds, (speed) => session.setCommon('speed', speed))}
        </div>
      </div>
    </div>
  </div>`;
}

/** The style sheet decides whether these controls are folded into a menu. The button says whether that is open. */
function togglePace(event: Event): void {
  const opener = event.currentTarget as HTMLElement;
  opener.setAttribute('aria-expanded', String(opener.getAttribute('aria-expanded') !== 'true'));
}

function openerOfPace(event: Event): HTMLElement | null {
  return (event.currentTarget as HTMLElement).querySelector('.pace > [aria-expanded=true]');
}

/** Closes the menu when a press or the keyboard goes anywhere else in the widget. */
export function closePace(event: Event): void {
  if (!(event.target as Element).closest('.pace')) openerOfPace(event)?.setAttribute('aria-expanded', 'false');
}

function closeOnEscape(event: KeyboardEvent): void {
  const opener = openerOfPace(event);
  if (event.key !== 'Escape' || !opener) return;
  opener.setAttribute('aria-expanded', 'false');
  opener.focus();
  event.preventDefault();
}

function button(icon: keyof typeof ICONS, label: string, idle: boolean, press: () => void): TemplateResult {
  return html`<button type="button" class=${icon} aria-label=${label} title=${label} aria-disabled=${idle} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;
}

function scrubber(
  stage: Stage,
  { step, stepText, from, reach, reachText, complete, marks }: Transport,
): TemplateResult {
  const seek = (event: Event): void => stage.session.goTo(entered(event));
  const { say, speech } = stage.session.words;
  const label = say('transport-marks', { kinds: speech.commas(marks) });
  const place = say(complete ? 'transport-place' : 'transport-place-open', { step: stepText, total: reachText });
  return html`<div class="scrubber" ?data-open=${!complete} ${vars({ done: (step - from) / Math.max(1, reach - from) })}>
    ${marks.length > 0 ? stage.surface('marks', { label, aspect: 1, mostZoom: 1 }) : nothing}
    <input type="range" aria-label=${say('transport-timeline')} min=${from} max=${reach} .value=${live(String(step))} @input=${seek}
      aria-valuetext=${place} />
  </div>`;
}

function counter(session: Session, { stepText, reachText, complete, playing, conceal }: Transport): TemplateResult {
  const { say } = session.words;
  const go = (event: Event): void => session.goTo(entered(event));
  // Playback would overwrite what is being typed.
  const begin = (event: Event): void => {
    if (playing) session.run((engine) => engine.pause());
    (event.target as HTMLInputElement).select();
  };
  return html`<div class="counter" ${vars({ letters: (conceal ? stepText : reachText).length })}>
    <label><span class="wide">${say('transport-step')} </span><input type="text" inputmode="numeric" aria-label=${say('transport-go-to')} title=${say('transport-go-to')} autocomplete="off"
      .value=${stepText} @focus=${begin} @change=${go} /></label>
    ${conceal ? nothing : html`<span>${say(complete ? 'transport-total' : 'transport-total-open', { total: reachText })}</span>`}
  </div>`;
}

function search(
  session: Session,
  { complete, indexing, seeking, playing }: Transport,
): TemplateResult | typeof nothing {
  const { say } = session.words;
  if (seeking && !playing)
    return html`<button type="button" @click=${() => session.run((engine) => engine.pause())}>${say('transport-stop-seeking')}</button>`;
  if (complete) return nothing;
  return html`<button type="button" @click=${() => session.run((engine) => engine.set_indexing(!indexing))}
    >${indexing ? say('transport-stop-counting') : say('transport-count')}</button>`;
}
