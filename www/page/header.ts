/** The header: the lessons' tabs, and the page's own commands. */

import { html, nothing, render, type TemplateResult } from 'lit';
import { ANY_LENGTH } from '../element/element';
import type { Screen } from '../element/screen';
import type { Session } from '../element/session';
import { inThisTab, MOST_LINK_BYTES } from './address';
import { openDialog } from './dialog';
import type { DraftKeeper } from './drafts';
import { exportPanel } from './export';
import { fitHeader } from './header-fit';
import { keyList } from './key-list';
import type { LanguageChoice } from './language/choice';
import { openLanguages } from './language/dialog';
import { paneBoxes } from './panes';
import { Presenter } from './present';
import { SharePanel, viewOnShow } from './share';
import { TeachPanel } from './teach/panel';
import { say } from './words';

const GLOBE = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <circle cx="12" cy="12" r="9" /><ellipse cx="12" cy="12" rx="4" ry="9" /><path d="M3.5 9h17M3.5 15h17" />
</svg>`;

export class Header {
  #root = document.querySelector('header') as HTMLElement;
  /** What the header was last fitted to. */
  #fitted = '';
  #tabs = document.querySelector('nav') as HTMLElement;
  #purpose = document.querySelector('.purpose') as HTMLElement;
  #actions = document.querySelector('.actions') as HTMLElement;
  #unit = document.querySelector('.unit-link') as HTMLElement;
  #screen: () => Screen | undefined;
  #drafts: DraftKeeper;
  #language: LanguageChoice;
  /** Where the viewer left each lesson. */
  #places = new Map<string, string>();
  #teaching: TeachPanel | undefined;
  readonly presenter = new Presenter(
    () => this.#screen()?.session,
    () => this.render(),
  );

  /** The screen is asked for each time, since a widget that starts again after a fault has a new one. */
  constructor(screen: () => Screen | undefined, drafts: DraftKeeper, language: LanguageChoice) {
    this.#language = language;
    this.#screen = screen;
    this.#drafts = drafts;
    this.#unit.addEventListener('click', () => this.#teach().showUnit());
    addEventListener('resize', () => this.#fit());
    document.addEventListener('pointerdown', (event) => {
      const menu = this.openMenu();
      if (menu && !event.composedPath().includes(menu)) menu.open = false;
    });
  }

  render(): void {
    const screen = this.#screen();
    if (!screen) return;
    this.#remember(screen.session, MOST_LINK_BYTES);
    const { lesson, lessons } = screen.session.view;
    render(lessons.find(([id]) => id === lesson)?.[2], this.#purpose);
    // The unit is about the first lesson.
    render(say('unit-link'), this.#unit);
    this.#unit.hidden = lesson !== lessons[0]?.[0];
    this.#tabs.ariaLabel = say('lessons');
    render(this.#lessonTabs(screen), this.#tabs);
    render(this.presenter.active ? this.#presentingActions(screen) : this.#usualActions(screen), this.#actions);
    this.#fit();
  }

  /** After a change of language. */
  reword(): void {
    this.#teaching?.reword();
  }

  #fit(): void {
    const circumstances = `${innerWidth} ${innerHeight} ${this.#root.textContent} ${this.#purpose.textContent}`;
    if (circumstances !== this.#fitted) fitHeader(this.#root);
    this.#fitted = circumstances;
  }

  #remember(session: Session, mostBytes: number): void {
    const link = session.read((engine) => engine.link(mostBytes));
    if (link) this.#places.set(session.view.lesson, link);
  }

  #lessonTabs({ session }: Screen): TemplateResult[] {
    const open = (id: string): void => {
      session.refresh();
      if (id === session.view.lesson) return;
      this.#remember(session, ANY_LENGTH);
      const place = this.#places.get(id);
      session.act({ resume: place ?? `lesson=${id}` });
      this.#drafts.arrive(place === undefined);
    };
    return session.view.lessons.map(
      ([id, title, purpose]) =>
        html`<a href="#v=1&lesson=${id}" title=${purpose} aria-current=${id === session.view.lesson ? 'page' : 'false'}
          @click=${inThisTab(() => open(id))}>${title}</a>`,
    );
  }

  #usualActions(screen: Screen): TemplateResult {
    return html`<button type="button" aria-expanded=${this.#teaching?.isOpen ?? false} title=${say('teach-tip')}
        @click=${() => this.#teach().toggle()}>${say('teach')}</button>
      <button type="button" aria-haspopup="dialog" @click=${() => this.share(screen)}>${say('share')}</button>
      <button type="button" aria-haspopup="dialog" @click=${() => openDialog('export', say('export'), exportPanel(screen))}>${say('export')}</button>
      <button type="button" title=${say('present-tip')} @click=${() => this.present(screen)}>${say('present')}</button>
      <button type="button" class="language" aria-haspopup="dialog" aria-label=${say('language')} title=${say('language')}
        @click=${() => openLanguages(screen.session, this.#language)}>${GLOBE}</button>`;
  }

  #presentingActions(screen: Screen): TemplateResult {
    const { presenter } = this;
    // After a click, Space should play the run and not press the same button again.
    const press = (command: () => unknown) => (event: MouseEvent) => {
      if (event.detail > 0) screen.element.focus({ preventScroll: true });
      command();
    };
    const resize = (by: number, label: string, sign: string): TemplateResult =>
      html`<button type="button" aria-label="A${sign} ${label}" title=${label} aria-disabled=${!presenter.canResize(by)}
        @click=${press(() => presenter.resize(by))}>A${sign}</button>`;
    return html`<details class="pane-menu">
        <summary class="button">${say('present-panes')}</summary>
        <fieldset aria-label=${say('present-panes-label')} @change=${() => this.render()}>${paneBoxes(screen.session)}</fieldset>
      </details>
      <button type="button" aria-pressed=${presenter.laser} @click=${press(() => presenter.toggleLaser())}>${say('present-laser')}</button>
      ${resize(-1, say('present-smaller'), '−')} ${resize(1, say('present-larger'), '+')}
      <button type="button" aria-haspopup="dialog" @click=${press(() => this.share(screen))}>${say('share')}</button>
      <button type="button" aria-haspopup="dialog" @click=${press(() => this.showKeys(screen))}>${say('keys')}</button>
      ${presenter.canFillScreen ? html`<button type="button" @click=${press(() => presenter.fillScreen())}>${say('present-full-screen')}</button>` : nothing}
      <button type="button" @click=${() => this.exit(screen)}>${say('present-exit')}</button>`;
  }

  #teach(): TeachPanel {
    this.#teaching ??= new TeachPanel(this.#screen, () => this.render());
    return this.#teaching;
  }

  openMenu(): HTMLDetailsElement | null {
    return this.#actions.querySelector('details[open]');
  }

  present(screen: Screen): void {
    this.presenter.start();
    screen.element.focus({ preventScroll: true });
  }

  exit(screen: Screen): void {
    this.presenter.stop();
    keepFocus(screen);
  }

  share(screen: Screen): void {
    openDialog(
      'share',
      say('share'),
      new SharePanel(viewOnShow(screen.session, { presenting: this.presenter.active })).root,
    );
  }

  showKeys(screen: Screen): void {
    openDialog('keys', say('keys'), keyList(screen.session.view));
  }
}

/** The header's buttons have just been replaced, and the focus must not go with them. */
function keepFocus({ element }: Screen): void {
  if (document.activeElement !== element) element.focus({ preventScroll: true });
}
