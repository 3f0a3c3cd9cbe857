/** The whole widget. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Narration, View } from '../../generated/queens_web';
import type { Session } from '../session';
import type { Stage } from '../stage';
import { controls } from './controls';
import { carry, closeMenus, keepKey, noteFocus, releaseMenu, takeKey } from './frame-events';
import { offer } from './offer';
import { columns } from './panes';
import { prose } from './prose';
import { toolbar } from './toolbar';
import { tour } from './tour';
import { transport } from './transport';

export function lessonTitle({ lessons, lesson }: View): string {
  return lessons.find(([id]) => id === lesson)?.[1] ?? '';
}

export function frame(stage: Stage): TemplateResult {
  const { session } = stage;
  const { view } = session;
  const lesson = lessonTitle(view);
  // A tour's captions take the options' room, until its closing question hands them back.
  const touring = view.tour.stop > 0 && view.tour.stop < view.tour.stops;
  return html`<div class="frame" part="frame" data-theme=${stage.theme} ?data-program=${view.hasProgram}
    role="group" lang=${session.words.tag} aria-label=${session.words.say('widget-label', { lesson })} tabindex="-1"
    @keydown=${(event: KeyboardEvent) => takeKey(stage, event)} @keypress=${keepKey} @keyup=${keepKey}
    @pointerdown=${closeMenus} @focusin=${noteFocus} @change=${releaseMenu}
    @dragover=${(event: DragEvent) => carry(stage, event)} @drop=${(event: DragEvent) => carry(stage, event)}>
    ${view.tour.caption !== null ? tour(session, view.tour) : nothing}
    ${view.options && !touring ? toolbar(session, view.options) : nothing}
    ${columns(stage, view, view.error ? error(session, view.error) : offer(session))}
    ${view.narration.shown ? narration(stage, view.narration) : nothing}
    ${view.transport?.shown ? transport(stage, view.transport) : nothing}
    ${stage.announcer.root}
    <div class="notice" role="status">${session.notice ? html`<span>${session.notice}</span>` : nothing}</div>
  </div>`;
}

function error(session: Session, message: string): TemplateResult {
  return html`<div class="banner overlay error" part="error" data-tone="bad">
    <span class="badge">${session.words.say('problem')}</span>
    <p role="alert">${message}</p>
    <button type="button" @click=${() => session.run((engine) => engine.dismiss())}>${session.words.say('dismiss')}</button>
  </div>`;
}

function narration(stage: Stage, { badge, tone, text, replies }: Narration): TemplateResult {
  const { session } = stage;
  // On a narrow screen the text box may be scrolled out of sight. A program comes first, and needs no such button.
  const hasEditor = session.view.columns.some(({ panes }) =>
    panes.some(({ blocks }) => blocks.some((block) => block.kind === 'editor' && !block.source)),
  );
  return html`<div class="banner narration" part="narration" data-tone=${tone}>
    <div class="words"><span class="badge">${badge}</span> <p>${prose(session.view, text)}</p></div>
    ${hasEditor ? html`<button type="button" class="narrow" @click=${() => stage.editorOnShow?.focus()}>${session.words.say('to-editor')}</button>` : nothing}
    ${replies.length > 0 ? html`<div class="controls">${controls(session, replies)}</div>` : nothing}
  </div>`;
}
