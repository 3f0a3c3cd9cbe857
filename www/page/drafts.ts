/** Keeps each lesson's draft in the browser, so that a reload loses nothing. Only the page does this, never a widget. */

import { type IDBPDatabase, openDB } from 'idb';
import type { Session } from '../element/session';
import type { Drafts } from '../generated/queens_web';
import { say } from './words';

const DATABASE = 'queens-lab';
/** The version of the stored format. A draft's keys carry the version of the link format as well. */
const VERSION = 1;

interface Schema {
  drafts: { key: string; value: Drafts & { lesson: string } };
}

export class DraftKeeper {
  #session: () => Session | undefined;
  #database: IDBPDatabase<Schema> | undefined;
  /** Each lesson's drafts, once the stored ones have been read. */
  #kept: Map<string, Drafts> | undefined;
  /** For each lesson, the work that another tab has stored since then. It is kept beside this tab's. */
  #others = new Map<string, Drafts['current']>();
  /** What was on show when the drafts were last kept. */
  #seen: { session: Session; lesson: string; edition: number } | undefined;
  /** Set when the viewer has come to a lesson. With `resume` its draft is shown, and otherwise it is offered. */
  #arrival: { resume: boolean } | undefined;
  #hasWarned = false;

  constructor(session: () => Session | undefined) {
    this.#session = session;
    void this.#read();
  }

  arrive(resume: boolean): void {
    this.#arrival = { resume };
  }

  /** Hands the player the drafts of a lesson that has just opened, and stores those that have changed. */
  follow(): void {
    const [session, kept, seen] = [this.#session(), this.#kept, this.#seen];
    if (!session || !kept) return;
    const { lesson, undo } = session.view;
    const isElsewhere = seen?.session !== session || seen.lesson !== lesson;
    const arrival = this.#arrival ?? (isElsewhere ? { resume: false } : undefined);
    if (!arrival && seen?.edition === undo.edition) return;
    const stored = kept.get(lesson);
    // The work that Back or Forward leaves in another lesson is in that lesson's draft, and needs no offer here.
    if (this.#arrival && isElsewhere && undo.offer) session.run((engine) => engine.decline_offer());
    if (arrival && stored) session.run((engine) => engine.recover(stored, arrival.resume));
    [this.#seen, this.#arrival] = [{ session, lesson, edition: undo.edition }, undefined];
    const drafts = session.read((engine) => engine.drafts());
    if (!drafts) return;
    if (drafts.current || drafts.aside) {
      kept.set(lesson, drafts);
      void this.#store(lesson, drafts, stored);
    } else if (kept.delete(lesson)) {
      void this.#store(lesson, drafts, stored);
    }
  }

  async #read(): Promise<void> {
    try {
      this.#database = await openDB<Schema>(DATABASE, VERSION, {
        upgrade: (database) => database.createObjectStore('drafts', { keyPath: 'lesson' }),
      });
      const stored = await this.#database.getAll('drafts');
      this.#kept = new Map(stored.map(({ lesson, ...drafts }) => [lesson, drafts]));
    } catch {
      // The viewer hears of this when there is something to lose.
      [this.#database, this.#kept] = [undefined, new Map()];
    }
    this.#session()?.refresh();
    this.follow();
  }

  async #store(lesson: string, { current, aside }: Drafts, before: Drafts | undefined): Promise<void> {
    try {
      if (!this.#database) return this.#warn();
      const { store, done } = this.#database.transaction('drafts', 'readwrite');
      const found = (await store.get(lesson))?.current;
      if (found && ![before?.current, current].some((own) => String(own) === String(found)))
        this.#others.set(lesson, found);
      const other = this.#others.get(lesson);
      const isEmpty = !(current || aside || other);
      await Promise.all([isEmpty ? store.delete(lesson) : store.put({ lesson, current, aside, other }), done]);
      this.#hasWarned = false;
    } catch {
      this.#warn();
    }
  }

  #warn(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#session()?.notify(say('draft-not-stored'));
  }
}
