/** The Teach panel, beside the lesson: the ready unit, and the tour that the teacher is making. */

import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { entered, picked } from '../../element/forms';
import type { Screen } from '../../element/screen';
import type { Engine, TourDraft, Way } from '../../generated/queens_web';
import { openDialog } from '../dialog';
import { SharePanel } from '../share';
import { say, words } from '../words';
import { sharedTour } from './hand-out';
import { type StopActions, stopForm } from './stop-form';
import { unit } from './unit';
import { Workbench } from './workbench';

/** As in `teach.css`: the panel then covers the lesson, and folds into a bar. */
const NARROW = matchMedia('(width < 900px)');

export class TeachPanel implements StopActions {
  #root = Object.assign(document.createElement('section'), { className: 'teach' });
  #screen: () => Screen | undefined;
  #toggled: () => void;
  #bench = new Workbench(() => this.#render());
  #isFolded = false;
  #showsUnit = this.#bench.outline.stops.length === 0;

  constructor(screen: () => Screen | undefined, toggled: () => void) {
    this.#screen = screen;
    this.#toggled = toggled;
    // The page's letters and arrows are for the lesson, but a clicker goes on working.
    this.#root.addEventListener('keydown', (event) => event.key.startsWith('Page') || event.stopPropagation());
  }

  get isOpen(): boolean {
    return this.#root.isConnected;
  }

  toggle(): void {
    if (this.isOpen) this.#root.remove();
    else document.querySelector('main')?.append(this.#root);
    document.documentElement.toggleAttribute('data-teaching', this.isOpen);
    this.#fold(false);
    this.#toggled();
    (this.isOpen ? this.#root.querySelector('h2') : this.#screen()?.element)?.focus({ preventScroll: true });
  }

  /** After a change of language. */
  reword(): void {
    this.#bench.settle();
  }

  showUnit(): void {
    this.#showsUnit = true;
    if (!this.isOpen) this.toggle();
  }

  preview(stop: number): void {
    this.#screen()?.session.run((engine) => this.#bench.draft.preview(stop, engine));
    this.#fold(true);
    this.#screen()?.element.focus({ preventScroll: true });
  }

  takeView(stop: number): void {
    this.#withEngine((draft, engine) => draft.set_view(stop, engine));
  }

  focus(stop: number, control: string): void {
    const form = this.#root.querySelectorAll('.stop')[stop];
    (form?.querySelector<HTMLElement>(`.${control}`) ?? this.#root.querySelector<HTMLElement>('.add'))?.focus();
    form?.scrollIntoView({ block: 'nearest' });
  }

  #withEngine(edit: (draft: TourDraft, engine: Engine) => void, how: 'change' | 'replace' = 'change'): void {
    const session = this.#screen()?.session;
    session?.flush();
    // A refusal is the workbench's to show, so it must not be thrown inside the session.
    const engine = session?.read((engine) => engine);
    if (engine) this.#bench[how]((draft) => edit(draft, engine));
  }

  #fold(isFolded: boolean): void {
    this.#isFolded = isFolded && NARROW.matches;
    this.#render();
  }

  #add = (): void => {
    this.#showsUnit = false;
    this.#screen()?.session.run((engine) => engine.pause());
    this.#withEngine((draft, engine) => draft.add(engine));
    this.#fold(false);
    if (!this.#bench.failure) this.focus(this.#bench.outline.stops.length - 1, 'text');
  };

  #handOut = (): void => {
    const outline = this.#bench.settle();
    if (outline.stops.length === 0 || outline.problem) return;
    const panel = new SharePanel(sharedTour(this.#bench.draft, outline)).root;
    const broken = outline.stops.flatMap(({ problem }, index) =>
      problem
        ? [
            html`<p class="problem" role="alert">${words().sentences(say('teach-broken', { stop: index + 1 }), problem)}</p>`,
          ]
        : [],
    );
    openDialog('share', say('hand-out'), html`<div class="stack">${broken}${panel}</div>`);
  };

  #render(): void {
    if (!this.isOpen) return;
    const { outline, failure } = this.#bench;
    const isReady = outline.stops.length > 0 && !outline.problem;
    const follow = (event: Event): void => {
      this.#showsUnit = (event.target as HTMLDetailsElement).open;
    };
    const open = (link: string): void => {
      this.#screen()?.session.act({ open: link });
      this.toggle();
    };
    const edit = (stops: string): void => {
      this.#showsUnit = false;
      this.#bench.replace((draft) => draft.open(stops));
      this.focus(0, 'text');
    };
    this.#root.ariaLabel = say('teach');
    this.#root.toggleAttribute('data-folded', this.#isFolded);
    render(
      html`<div class="head row">
          <h2 tabindex="-1">${say('teach')}</h2>
          <button type="button" @click=${() => this.toggle()}>${say('close')}</button>
        </div>
        <div class="body stack">
          <details .open=${live(this.#showsUnit)} @toggle=${follow}>
            <summary><h3>${say('unit-link')}</h3></summary>
            ${unit({ open, edit, refuse: (error) => this.#bench.refuse(error) })}
          </details>
          ${this.#maker()}
        </div>
        ${failure || outline.problem ? html`<p class="problem" role="alert">${failure || outline.problem}</p>` : nothing}
        <div class="foot row">
          <button type="button" class="add primary" @click=${this.#add}>${say('teach-add')}</button>
          <button type="button" class="fold" @click=${() => this.#fold(!this.#isFolded)}>${this.#isFolded ? say('teach-unfold') : say('teach-fold')}</button>
          <button type="button" class="out" aria-haspopup="dialog" aria-disabled=${!isReady} @click=${this.#handOut}>${say('hand-out')}</button>
        </div>`,
      this.#root,
    );
  }

  #maker(): TemplateResult {
    const bench = this.#bench;
    const { aside } = bench;
    const { title, hints, stops, canUndo, canRedo } = bench.outline;
    const open = (event: Event): void => {
      const file = picked(event);
      if (file) void bench.open(file);
    };
    const retrace = (way: Way, isPossible: boolean): TemplateResult =>
      html`<button type="button" aria-disabled=${!isPossible} @click=${() => bench.change((draft) => draft.retrace(way))}>${say(way)}</button>`;
    const help = html`<p class="note">${say('teach-help')}</p>`;
    return html`<div class="row">
        <h3>${say('teach-own')}</h3>
        ${retrace('undo', canUndo)} ${retrace('redo', canRedo)}
      </div>
      ${
        aside
          ? html`<div class="row">
              <span class="note" role="status">${say('teach-aside')}</span>
              <button type="button" @click=${() => bench.replace((draft) => draft.restore(aside))}>${say('teach-bring-back')}</button>
            </div>`
          : nothing
      }
      <input type="text" aria-label=${say('title')} placeholder=${say('title')} .value=${live(title)}
        @input=${(event: Event) => bench.change((draft) => draft.set_title(entered(event)))} />
      ${stops.length === 0 ? help : html`<div class="stack">${stops.map((stop, index) => stopForm(bench, this, stop, index))}</div>`}
      <label><input type="checkbox" .checked=${live(hints)} @change=${() => bench.change((draft) => draft.set_hints(!hints))} />${say('teach-hints')}</label>
      <div class="row">
        <button type="button" @click=${() => this.#withEngine((draft, engine) => draft.copy(engine), 'replace')}>${say('teach-copy')}</button>
        <label class="button"><input type="file" class="unseen" accept=".json,application/json" @change=${open} />${say('teach-open')}</label>
        ${stops.length > 0 ? html`<button type="button" @click=${() => bench.replace((draft) => draft.clear())}>${say('teach-clear')}</button>` : nothing}
      </div>`;
  }
}
