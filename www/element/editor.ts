/** A text box bound to one key. It owns its text while the viewer types, so that nothing typed is ever lost. */

import { html, nothing, render } from 'lit';
import type { EditorBlock, Way } from '../generated/queens_web';

import { type Box, type BoxOptions, plainBox } from './box';
import { explain } from './fault';
import { picked } from './forms';
import { loadPart } from './parts';
import type { Session } from './session';
import { wayOf } from './undo-keys';
import { sourceNotes, type Upgrade } from './views/source-notes';

const TYPING_MILLISECONDS = 150;
/** A browser lays out longer texts so slowly that the tab would freeze. They are read whole, but not shown. */
const MOST_SHOWN = 200_000;
/** What a context menu or a shake of the phone asks for. */
const WAYS: Record<string, Way> = { historyUndo: 'undo', historyRedo: 'redo' };

export class Editor {
  readonly root = document.createElement('div');
  #session: Session;
  #block: EditorBlock;
  #options: BoxOptions;
  #box: Box;
  /** It holds whichever box is in use, and hears its events first. */
  #slot = document.createElement('div');
  #upgrade: Upgrade = 'loading';
  /** Where the code editor was last looked for. */
  #sought: { folder: string | undefined } | undefined;
  #shadow: ShadowRoot;
  #listening = new AbortController();
  #revision = -1;
  #timer = 0;
  #hadFocus = false;

  /** A program starts in a plain box too, and moves to the code editor once that has been loaded. */
  constructor(session: Session, block: EditorBlock, shadow: ShadowRoot) {
    this.#session = session;
    this.#block = block;
    this.#shadow = shadow;
    const description = block.source ? `about-${block.key}` : undefined;
    const suspect = (rank: number): string => session.words.say('source-suspect-mark', { rank });
    this.#options = { label: block.label, description, suspect, typed: () => this.#typed() };
    this.#box = plainBox(this.#options);
    this.root.className = 'editor';
    this.#slot.className = 'slot';
    this.#slot.append(this.#box.root);
    const first = { capture: true };
    this.#slot.addEventListener('blur', () => this.#flush(), first);
    // The box's own history knows nothing of the changes that come from the board, so the player's takes its place.
    this.#slot.addEventListener('keydown', (event) => this.#retrace(event, wayOf(event)), first);
    this.#slot.addEventListener('beforeinput', (event) => this.#retrace(event, WAYS[event.inputType]), first);
    this.#slot.addEventListener('paste', (event) => this.#paste(event), first);
    session.beforeActing(() => this.#flush(), this.#listening.signal);
  }

  /** Shows the key's text, unless the viewer is in the middle of changing it. */
  follow(block: EditorBlock): void {
    const { revision, transport } = this.#session.view;
    this.#block = block;
    this.#hadFocus = this.#slot.matches(':focus-within');
    if (!this.#timer && revision !== this.#revision) {
      this.#revision = revision;
      this.#showText();
    }
    if (block.source) this.#seekCodeBox();
    if (block.source && !this.#timer) this.#box.mark?.(block.source, !transport?.fast);
    this.#render();
  }

  /** After a render. Typing changes the panes around the box, which may move it, and that must not end the typing. */
  keepFocus(): void {
    if (this.#hadFocus && !this.#slot.matches(':focus-within')) this.#box.focus();
    this.#hadFocus = false;
  }

  async open(file: File): Promise<void> {
    if (file.size > this.#block.most) {
      this.#session.refuse({ fileTooLarge: { name: file.name, bytes: file.size, most: this.#block.most } });
      return;
    }
    try {
      this.#send(this.#session.words.speech.decode(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      this.#session.refuse({ fileUnreadable: { name: file.name, reason: explain(error) } });
    }
  }

  focus(): void {
    this.#box.focus();
    this.#slot.scrollIntoView({ block: 'center' });
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#listening.abort();
    this.#box.dispose?.();
  }

  #render(): void {
    const { source } = this.#block;
    const { words } = this.#session;
    render(
      html`${this.#slot}
        ${source ? sourceNotes(words, source, this.#upgrade, this.#options.description) : nothing}
        <div class="controls">
          <label class="button">${words.say('editor-open')}<input class="unseen" type="file" @change=${this.#pick} /></label>
          <button type="button" @click=${() => this.#send('')}>${words.say('editor-clear')}</button>
          <button type="button" aria-disabled=${!this.#session.view.undo.canUndo}
            @click=${(event: Event) => this.#retrace(event, 'undo')}>${words.say('undo')}</button>
          <span class="hint">${words.say('editor-drop')}</span>
        </div>`,
      this.root,
    );
  }

  /** After a failure it is worth looking again only in another folder. */
  #seekCodeBox(): void {
    const { folder } = this.#session;
    if (this.#sought && (typeof this.#upgrade === 'string' || this.#sought.folder === folder)) return;
    [this.#sought, this.#upgrade] = [{ folder }, 'loading'];
    void this.#loadCodeBox(folder);
  }

  async #loadCodeBox(folder: string | undefined): Promise<void> {
    try {
      const { codeBox } = await loadPart('editor', { folder });
      if (this.#listening.signal.aborted) return;
      const [plain, focused] = [this.#box, this.#slot.matches(':focus-within')];
      this.#box = codeBox(this.#options, this.#shadow);
      this.#box.replace(0, 0, plain.text);
      this.#box.selection = focused ? plain.selection : [0, 0];
      this.#slot.replaceChildren(this.#box.root);
      if (focused) this.#box.focus();
      [this.#upgrade, this.#revision] = ['loaded', -1];
    } catch (error) {
      this.#upgrade = { failure: this.#session.words.explain(error) };
    }
    this.#session.wake();
  }

  #showText(): void {
    const text = this.#session.read((engine) => engine.given(this.#block.key)) ?? '';
    const long = text.length > MOST_SHOWN;
    this.#box.prompt(
      long ? this.#session.words.say('editor-too-long', { size: text.length }) : this.#block.placeholder,
    );
    this.#rewrite(long ? '' : text.replace(/\r\n?/g, '\n'));
  }

  /** The caret of a box that is being typed in goes to the end of what changed. */
  #rewrite(text: string): void {
    const old = this.#box.text;
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    while (head < shorter - tail && old[head] === text[head]) head++;
    const end = text.length - tail;
    this.#box.replace(head, old.length - tail, text.slice(head, end));
    if (this.#slot.matches(':focus-within')) this.#box.selection = [end, end];
  }

  #typed(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#flush(), TYPING_MILLISECONDS);
  }

  #flush(): void {
    if (this.#timer) this.#send(this.#box.text, { typed: true });
  }

  #retrace(event: Event, way: Way | undefined): void {
    if (!way) return;
    event.preventDefault();
    this.#session.act({ retrace: way });
    this.#session.refresh();
  }

  #send(text: string, { typed = false } = {}): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { key, label, most } = this.#block;
    if (text.length > most) this.#session.refuse({ textTooLong: { label, most } });
    else if (typed) this.#session.run((engine) => engine.type_text(key, text));
    else this.#session.set(key, text);
  }

  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { text, selection } = this.#box;
    this.#send(text.slice(0, selection[0]) + pasted + text.slice(selection[1]));
  }

  #pick = async (event: Event): Promise<void> => {
    const file = picked(event);
    if (file) await this.open(file);
  };
}
