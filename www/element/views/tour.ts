/** The caption of a tour, and the ways into it and through it. */

import { html, nothing, type TemplateResult } from 'lit';
import type { OwnTour, Standing, Tour } from '../../generated/queens_web';
import type { Session } from '../session';
import type { Phrase, Say, Words } from '../words';
import { shortened } from './controls';

const STANDINGS: Partial<Record<Standing, Phrase>> = { right: 'tour-right', wrong: 'tour-wrong' };

/** Goes to a stop. Stop 0, or one past the last, closes the tour. */
export function visit(session: Session, stop: number): void {
  const { stops, own } = session.view.tour;
  session.act({ tour: stop > stops ? 0 : stop });
  if (stop > stops && own && own.score.max > 0) session.notify(result(session.words, own));
}

function result(words: Words, { score, open }: OwnTour): string {
  return words.sentences(words.say('tour-scored', score), open > 0 ? words.say('tour-still-open', { open }) : '');
}

export function tour(session: Session, { stop, stops, caption, own }: Tour): TemplateResult {
  const { say } = session.words;
  const go = (target: number) => (): void => visit(session, target);
  const [name, label] = onward(say, stop === stops, own?.question === 'open');
  const lang = (own?.isAuthors && session.authorsLanguage) || nothing;
  return html`<div class="banner tour" part="tour" data-tone="accent" ?data-own=${own !== null}>
    <button type="button" class="badge" title=${say('tour-this-stop')} @click=${go(stop)}>${say('tour-place', { stop, stops })}</button>
    <div class="words"><p aria-live="polite">${own ? byline(say, own, lang) : nothing}<span lang=${lang}>${caption}</span></p></div>
    <div class="controls">
      <button type="button" aria-disabled=${stop === 1} @click=${stop > 1 ? go(stop - 1) : undefined}
        aria-label=${say('tour-previous')}>${shortened(say('tour-previous'), say('tour-previous-short'))}</button>
      <button type="button" class=${own?.question === 'open' ? 'onward' : 'onward primary'} aria-label=${name}
        @click=${go(stop + 1)}>${label}</button>
      <button type="button" aria-label=${say('tour-leave')} title=${say('tour-leave')} @click=${go(0)}>×</button>
    </div>
  </div>`;
}

function onward(say: Say, isLast: boolean, isOpen: boolean): [name: string, label: TemplateResult | string] {
  const name = say(isLast ? 'tour-finish' : isOpen ? 'tour-skip' : 'tour-next');
  return [name, isLast || isOpen ? name : shortened(name, say('tour-next-short'))];
}

/** Whose tour it is, and how the student stands in it. */
function byline(
  say: Say,
  { title, isAuthors, score, question }: OwnTour,
  lang: string | typeof nothing,
): TemplateResult {
  const standing = question && STANDINGS[question];
  const marks = [score.max > 0 ? say('tour-score', score) : '', standing ? say(standing) : ''];
  return html`<small>
    ${isAuthors ? html`<span>${say('tour-authors')}</span>` : nothing}
    ${title ? html`<cite lang=${lang}>${title}</cite>` : nothing}
    ${marks.filter(Boolean).map((mark) => html`<b>${mark}</b>`)}
  </small>`;
}

/** The toolbar's buttons, while no tour is on show. */
export function tourButtons(session: Session, { stop, stops, own }: Tour): TemplateResult | typeof nothing {
  const { words } = session;
  const { say } = words;
  if (stops === 0 || stop > 0) return nothing;
  if (own && own.open === 0 && own.score.max > 0)
    return html`<span class="last result">
      <b>${say('tour-score', own.score)}</b>
      <button type="button" @click=${() => session.act('retake')}>${say('tour-retake')}</button>
    </span>`;
  const resume = own?.resume;
  if (own && resume)
    return html`<button type="button" class="last" title=${result(words, own)} @click=${() => visit(session, resume)}
      >${shortened(say('tour-resume'), say('tour-resume-short'))}</button>`;
  return html`<button type="button" class="last" aria-label=${say('tour-start')} title=${own?.title || nothing}
    @click=${() => visit(session, 1)}>${shortened(say('tour-start'), say('tour-start-short'))}</button>`;
}
