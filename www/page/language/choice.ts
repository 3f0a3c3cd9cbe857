/** The language that the viewer has chosen for the page, and a teacher's own messages. */

import type { NQueensElement } from '../../element/api';
import { preferences } from '../../element/language';
import { Words } from '../../element/words';
import { keepSettings, recallSettings } from '../stored';

const STORED = 'queens-lab-language';
const VERSION = 1;

export interface OwnFile {
  name: string;
  /** Its entries that can be used. */
  text: string;
  /** The language that it is in. */
  tag: string;
}

interface Chosen {
  /** Without one, the page follows the browser. */
  tag?: string;
  own?: OwnFile;
  /** The file that `own` has replaced. */
  aside?: OwnFile;
  usesOwn?: boolean;
}

export class LanguageChoice {
  #element: NQueensElement;
  #chosen: Chosen;
  /** The messages that this copy of the page was made with, if any. */
  #builtIn: string;

  /** A page in somebody else's frame remembers nothing. A copy that was made with messages of its own starts with those. */
  constructor(element: NQueensElement, { remembers }: { remembers: boolean }) {
    this.#element = element;
    this.#builtIn = element.messages;
    this.#chosen = remembers ? recallSettings<Chosen>(STORED, VERSION) : {};
    preferences.set(element, () => (this.#chosen.tag ? [this.#chosen.tag] : navigator.languages));
    const { own, usesOwn } = this.#chosen;
    if (own && usesOwn && !this.#builtIn) element.messages = own.text;
  }

  get own(): OwnFile | undefined {
    return this.#chosen.own;
  }

  get aside(): OwnFile | undefined {
    return this.#chosen.aside;
  }

  get hasBuiltIn(): boolean {
    return this.#builtIn !== '';
  }

  get usesOwn(): boolean {
    return this.own !== undefined && this.#element.messages === this.own.text;
  }

  /** These return whether the browser has kept the choice. A teacher's file stays on offer. */
  chooseShipped(tag: string): boolean {
    return this.#choose({ tag, usesOwn: false });
  }

  chooseOwn(): boolean {
    return this.#choose({ usesOwn: true });
  }

  chooseBuiltIn(): boolean {
    this.#element.messages = this.#builtIn;
    return true;
  }

  /** Goes back to the file before the latest, which then takes its place aside. */
  bringBack(): boolean {
    return this.aside !== undefined && this.#replace(this.aside);
  }

  /** Takes the entries of a file that can be used, if there are any, and returns the mistakes in the others. */
  open(name: string, file: string, spoken: string): { mistakes: string[]; isKept: boolean } {
    const { speech, tag } = new Words([spoken], file.trim() ? file : '#');
    const text = speech.accepted();
    return { mistakes: speech.mistakes(), isKept: !text || this.#replace({ name, text, tag }) };
  }

  #replace(own: OwnFile): boolean {
    const aside = this.own && this.own.text !== own.text ? { aside: this.own } : {};
    return this.#choose({ own, ...aside, usesOwn: true });
  }

  #choose(changes: Chosen): boolean {
    const { own, usesOwn } = Object.assign(this.#chosen, changes);
    this.#element.messages = (usesOwn && own?.text) || '';
    return keepSettings(STORED, VERSION, this.#chosen);
  }
}
