/** The Language dialog: the languages that ship, and the way to messages of one's own. */

import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { explain } from '../../element/fault';
import { save } from '../../element/files';
import { picked } from '../../element/forms';
import type { Session } from '../../element/session';
import { most_message_bytes, shipped_languages, shipped_messages, shipped_name } from '../../generated/queens_web';
import { fillDialog, openDialog } from '../dialog';
import { readText } from '../read-text';
import { say, words } from '../words';
import type { LanguageChoice } from './choice';

const ENGLISH = 'en';
const MOST_LISTED_MISTAKES = 100;

export function openLanguages(session: Session, choice: LanguageChoice): void {
  const panel = new Panel(session, choice, () => fillDialog(dialog, say('language'), panel.root));
  const dialog = openDialog('language', say('language'), panel.root);
}

class Panel {
  readonly root = document.createElement('div');
  #session: Session;
  #choice: LanguageChoice;
  #reworded: () => void;
  /** Of the file that was opened last. */
  #mistakes: string[] = [];
  #isKept = true;

  constructor(session: Session, choice: LanguageChoice, reworded: () => void) {
    [this.#session, this.#choice, this.#reworded] = [session, choice, reworded];
    this.root.className = 'stack';
    this.#render();
  }

  /** The language that ships and is spoken, alone or beneath a teacher's messages. */
  get #shipped(): string {
    return shipped_languages().find((tag) => shipped_name(tag) === shipped_name(words().tag)) ?? ENGLISH;
  }

  #render(): void {
    const { own, usesOwn, hasBuiltIn } = this.#choice;
    const isOwn = words().speech.accepted() !== '';
    const shipped = (tag: string): TemplateResult =>
      option(
        tag,
        shipped_name(tag),
        !isOwn && tag === this.#shipped,
        tag === ENGLISH ? '' : say('language-by-model'),
        () => this.#choose(this.#choice.chooseShipped(tag), tag),
      );
    render(
      html`<div class="languages" role="radiogroup" aria-labelledby="dialog-title">
          ${shipped_languages().map(shipped)}
          ${own ? option(own.tag, own.name, usesOwn, say('language-own'), () => this.#choose(this.#choice.chooseOwn(), '')) : nothing}
          ${hasBuiltIn ? option(words().tag, say('language-built-in'), isOwn && !usesOwn, '', () => this.#choose(this.#choice.chooseBuiltIn(), '')) : nothing}
        </div>
        <p class="note">${say('language-about-models')}</p>
        <details>
          <summary>${say('language-own-words')}</summary>
          <div class="stack">${this.#ownWords()}</div>
        </details>`,
      this.root,
    );
  }

  #ownWords(): TemplateResult {
    const download = (tag: string): TemplateResult =>
      html`<button type="button" @click=${() => save(`queens-lab-${tag}.ftl`, shipped_messages(tag))}
        >${say('language-download', { name: shipped_name(tag) })}</button>`;
    const { aside } = this.#choice;
    const listed = this.#mistakes.slice(0, MOST_LISTED_MISTAKES);
    const more = this.#mistakes.length - listed.length;
    return html`<p class="note">${say('language-how')}</p>
      <div class="row">
        ${[...new Set([ENGLISH, this.#shipped])].map(download)}
        <label class="button"><input type="file" class="unseen" @change=${this.#open} />${say('language-open')}</label>
        ${aside ? html`<button type="button" @click=${() => this.#choose(this.#choice.bringBack(), '')}>${say('language-bring-back', { name: aside.name })}</button>` : nothing}
      </div>
      <div role="alert" class="stack">
        ${this.#choice.usesOwn ? html`<p>${say('language-in-use')}</p>` : nothing}
        ${listed.length > 0 ? html`<p class="warning">${say('language-left-out')}</p>` : nothing}
        ${listed.map((mistake) => html`<p>${mistake}</p>`)}
        ${more > 0 ? html`<p>${say('messages-more', { more })}</p>` : nothing}
        ${this.#isKept || !this.#choice.usesOwn ? nothing : html`<p class="warning">${say('language-not-stored')}</p>`}
      </div>`;
  }

  #open = async (event: Event): Promise<void> => {
    const file = picked(event);
    if (!file) return;
    try {
      const text = await readText(file, most_message_bytes());
      const { mistakes, isKept } = this.#choice.open(file.name, text, this.#shipped);
      [this.#mistakes, this.#isKept] = [mistakes, isKept];
    } catch (error) {
      this.#mistakes = [explain(error)];
    }
    this.#follow();
  };

  /** A language that was chosen by hand goes into the key `lang`, so that links carry it. */
  #choose(isKept: boolean, key: string): void {
    [this.#mistakes, this.#isKept] = [[], isKept];
    this.#session.setCommon('lang', key);
    this.#follow();
  }

  #follow(): void {
    this.#session.refresh();
    this.#render();
    this.#reworded();
  }
}

function option(tag: string, name: string, isChosen: boolean, note: string, choose: () => void): TemplateResult {
  return html`<label>
    <input type="radio" name="language" .checked=${live(isChosen)} @change=${choose} />
    <span lang=${tag}>${name}</span> <span class="note">${note}</span>
  </label>`;
}
