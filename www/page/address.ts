/** Keeps the address and the widget in step, in both directions. */

import type { NQueensElement } from '../element/api';
import type { Session } from '../element/session';
import { say } from './words';

/** Safari throws after 100 changes of the address in 30 seconds. A burst of this many, then the gap, stays below. */
const BURST = 20;
const GAP_MILLISECONDS = 400;
/** Browsers and mail programs cut longer addresses. */
export const MOST_LINK_BYTES = 30_000;
/** The state of a history entry whose address names only the lesson, since the rest did not fit. */
const IN_DRAFT = 'draft';

export class Address {
  #credit = BURST;
  #credited = performance.now();
  #timer = 0;
  /** The lesson and the visit that the current history entry belongs to. */
  #entry: { lesson: string; visits: number } | undefined;

  /**
   * `start` is the link for an address that has none. `opened` hears of each address that the widget is given, and whether
   * it stands for the lesson's draft.
   */
  constructor(element: NQueensElement, start: string, opened: (isDraft: boolean) => void) {
    const open = (): void => {
      clearTimeout(this.#timer);
      this.#entry = undefined;
      element.link = location.hash || start;
      opened(history.state === IN_DRAFT);
    };
    addEventListener('hashchange', open);
    open();
  }

  /** Writes the session's link, now or as soon as the browser allows. A new visit gets its own history entry. */
  follow(session: Session): void {
    clearTimeout(this.#timer);
    const { lesson, visits, error } = session.view;
    // A bad link stays in the address until its message is dismissed, so that it can be corrected.
    if (error) return;
    const entry = this.#entry;
    const left = entry && (visits > entry.visits || lesson !== entry.lesson) ? entry : undefined;
    const now = performance.now();
    this.#credit = Math.min(BURST, this.#credit + (now - this.#credited) / GAP_MILLISECONDS);
    this.#credited = now;
    if (this.#credit < 1 && !left) {
      this.#timer = window.setTimeout(() => this.follow(session), GAP_MILLISECONDS);
      return;
    }
    this.#entry = { lesson, visits };
    const wasDraft = history.state === IN_DRAFT;
    // The entry that is left may lag behind, so it is first brought up to the moment of leaving.
    if (left?.visits === visits - 1) {
      const departure = session.read((engine) => engine.departure(MOST_LINK_BYTES));
      this.#write('replaceState', departure, left.lesson);
    }
    const link = session.read((engine) => engine.link(MOST_LINK_BYTES));
    this.#write(left ? 'pushState' : 'replaceState', link, lesson);
    if (link === undefined && !wasDraft) session.notify(say('address-too-large'));
  }

  #write(method: 'pushState' | 'replaceState', link: string | undefined, lesson: string): void {
    const [hash, state] = link === undefined ? [`#v=1&lesson=${lesson}`, IN_DRAFT] : [`#${link}`, null];
    if (hash === location.hash && state === history.state) return;
    this.#credit = Math.max(0, this.#credit - 1);
    try {
      history[method](state, '', hash);
    } catch {
      // A sandboxed frame has no address of its own to change.
    }
  }
}

/** A link's answer to a plain click. Following its address instead would drop the viewer's theme, notation and language. */
export function inThisTab(open: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open();
  };
}
