/** The tour that is being made: its draft in the engine, its copy in the browser, and the search for broken stops. */

import { explain } from '../../element/fault';
import { schedule } from '../../element/slices';
import { most_tour_bytes, type Outline, TourDraft } from '../../generated/queens_web';
import { readText } from '../read-text';
import { keep, recall } from '../stored';
import { say, words } from '../words';

/** It holds the tour's file, which carries the version of its format. */
const STORED = 'queens-lab-tour';

/** Likewise, the tour that another has last replaced. */
const ASIDE = 'queens-lab-tour-aside';

export class Workbench {
  readonly draft = new TourDraft();
  /** As of the latest change, and again once every stop has been checked. */
  outline: Outline;
  /** Why the latest change was refused, or could not be stored. */
  failure = '';
  /** The file of the tour that has been put aside. */
  aside = recall(ASIDE);
  #storedAside = this.aside ?? '';
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#take(recall(STORED));
    this.outline = this.draft.outline();
    addEventListener('storage', ({ key, newValue }) => {
      if (key !== STORED) return;
      this.#take(newValue ?? undefined);
      this.#show();
    });
  }

  change(edit: (draft: TourDraft) => void): void {
    try {
      edit(this.draft);
      this.failure = this.#store() ? '' : say('teach-not-stored');
      this.#show();
    } catch (error) {
      this.refuse(error);
    }
  }

  /** Like `change`, for another tour in place of this one, which stays within reach even after a reload. */
  replace(edit: (draft: TourDraft) => void): void {
    const before = this.outline.stops.length > 0 ? this.draft.file() : undefined;
    this.change((draft) => {
      const wasAside = this.aside;
      edit(draft);
      if (before === draft.file()) return;
      this.aside = before ?? (wasAside === draft.file() ? undefined : wasAside);
    });
  }

  async open(file: File): Promise<void> {
    try {
      const text = await readText(file, most_tour_bytes());
      this.replace((draft) => draft.open(text));
    } catch (error) {
      this.refuse(error);
    }
  }

  refuse(error: unknown): void {
    this.failure = explain(error);
    this.#show();
  }

  /** Checks the stops that are left, here and now. */
  settle(): Outline {
    this.#check(Number.POSITIVE_INFINITY);
    return this.outline;
  }

  /** The tour that was put aside goes first, since its only stored copy is the one that is about to be overwritten. */
  #store(): boolean {
    const aside = this.aside ?? '';
    if (aside !== this.#storedAside && !keep(ASIDE, aside)) return false;
    this.#storedAside = aside;
    return keep(STORED, this.draft.file());
  }

  #take(stored: string | undefined): void {
    try {
      if (stored) this.draft.restore(stored);
    } catch (error) {
      // A later release may read it.
      this.aside = stored;
      this.failure = words().sentences(say('teach-not-opened'), explain(error));
    }
    schedule(this.#check);
  }

  #show(): void {
    // Most stops are checked within this, and then their forms never flicker.
    if (this.#check(8)) schedule(this.#check);
    this.outline = this.draft.outline();
    this.#changed();
  }

  #check = (milliseconds: number): boolean => {
    if (this.draft.work(milliseconds)) return true;
    this.outline = this.draft.outline();
    this.#changed();
    return false;
  };
}
