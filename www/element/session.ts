/** One widget's engine, and the frames and slices that drive it. It runs only while there is something to do. */

import type { Action, CommonKey, Effect, HostProblem, KeyName, Order, Summary, View } from '../generated/queens_web';
import { Engine, key_name } from '../generated/queens_web';
import { copy, save } from './files';
import type { Reply } from './job-protocol';
import { cores, Jobs } from './jobs';
import { Programs } from './programs';
import type { Runtime } from './runtime';
import { schedule, unschedule } from './slices';
import { Words } from './words';

/** How long a command may hold up its caller. A seek that needs longer goes on in slices. */
const PROMPT_MILLISECONDS = 8;
/** While a run is only being indexed, it is shown this seldom, which leaves the time to the work. */
const PROGRESS_MILLISECONDS = 100;
/** A notice stays for this long, and for longer the more there is to read. */
const NOTICE_MILLISECONDS = 2200;
const MILLISECONDS_A_LETTER = 50;
const MOST_SHOWN_MISTAKES = 3;
/** After a stall, playback carries on from where it was instead of leaping. */
const LONGEST_FRAME_SECONDS = 0.25;

export interface Host {
  /** Shows the session's view. */
  present(): void;
  /** The engine has trapped, and is gone. */
  crash(error: unknown): void;
  /** Where the files that are loaded on first use lie, if not beside the script. */
  folder(): string | undefined;
  /** The languages to speak where the key `lang` is silent, the best first. */
  languages(): readonly string[];
  /** An author's own messages, or nothing. */
  messages(): string;
}

export class Session {
  readonly runtime: Runtime;
  /** As of the latest frame. */
  view: View;
  words = new Words([], '');
  /** A few words that confirm an action, for a moment. */
  notice = '';
  #engine: Engine | undefined;
  #host: Host;
  #jobs: Jobs;
  #programs = new Programs(this);
  /** What `words` was made of. */
  #asked = { tags: '', own: '' };
  #flushes = new Set<() => void>();
  #visible = true;
  #frame = 0;
  #lastFrame: number | undefined;
  #shownAt = 0;
  /** Whether work has been done since then. */
  #unshown = false;
  #noticeTimer = 0;
  #waits: { isOver(engine: Engine): boolean; resolve(): void }[] = [];
  #still = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(runtime: Runtime, host: Host) {
    this.runtime = runtime;
    this.#host = host;
    this.#jobs = new Jobs(runtime.module, { hear: this.#hear, crash: (error) => this.#crash(error) });
    this.#engine = new Engine();
    this.view = this.#engine.view();
  }

  get folder(): string | undefined {
    return this.#host.folder();
  }

  /** The language of an author's words, as far as anybody has said. It need not be one that ships. */
  get authorsLanguage(): string {
    if (this.view.tour.own?.isShipped) return '';
    return this.givenCommon('lang') || (this.#host.languages()[0] ?? '');
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.wake();
  }

  /** Asks the engine something. After a crash or disposal there is no answer. */
  read<T>(question: (engine: Engine) => T): T | undefined {
    try {
      return this.#engine && question(this.#engine);
    } catch (error) {
      // An engine that trapped is still borrowed, so it cannot be freed.
      this.#engine = undefined;
      this.#crash(error);
      return undefined;
    }
  }

  /** Tells the engine something, and follows it up. */
  run(command: (engine: Engine) => void): void {
    this.read(command);
    this.#followLanguage();
    const effect = this.read((engine) => engine.take_effect());
    this.read((engine) => engine.arrive(PROMPT_MILLISECONDS));
    if (effect) void this.#perform(effect);
    this.#programs.follow();
    this.#noteArrival();
    this.wake();
  }

  /** Until the signal, `flush` may hand over what has just been typed before any action. */
  beforeActing(flush: () => void, signal: AbortSignal): void {
    this.#flushes.add(flush);
    signal.addEventListener('abort', () => this.#flushes.delete(flush));
  }

  /** Hands over what has just been typed. */
  flush(): void {
    for (const flush of this.#flushes) flush();
  }

  act(action: Action): void {
    this.flush();
    this.run((engine) => engine.act(action));
  }

  set(key: KeyName, value: string): void {
    this.run((engine) => engine.set(key, value));
  }

  setCommon(key: CommonKey, value: string): void {
    this.set(key_name(key), value);
  }

  /** The text of a key as it was given, or its default. */
  givenCommon(key: CommonKey): string {
    return this.read((engine) => engine.given(key_name(key))) ?? '';
  }

  /** Goes to a step as it was typed. */
  goTo(step: string): void {
    this.run((engine) => engine.go_to(step));
  }

  refuse(problem: HostProblem): void {
    this.run((engine) => engine.refuse(problem));
  }

  togglePlay(): void {
    this.run((engine) => (engine.is_busy() ? engine.pause() : engine.play()));
  }

  /** Resolves when the cursor is no longer on its way anywhere. */
  arrival(): Promise<void> {
    return this.#until((engine) => !engine.is_seeking());
  }

  /** Runs the viewer's program, as its button does. */
  startProgram(): void {
    this.flush();
    this.run((engine) => engine.run(true));
  }

  /** Likewise for a script, which hears of a refusal in place of the viewer. */
  async examineProgram(): Promise<Summary> {
    this.flush();
    this.#programs.failure = undefined;
    const refusal = this.read((engine) => engine.run(false));
    if (refusal) throw new Error(refusal);
    const opening = this.read((engine) => engine.openings());
    const isSame = (engine: Engine): boolean => engine.openings() === opening;
    this.#programs.follow();
    this.wake();
    await this.#until((engine) => !(isSame(engine) && (engine.is_running() || engine.is_seeking())));
    const finding = this.read((engine) => isSame(engine) && engine.state(0).finding);
    if (this.#programs.failure !== undefined) throw new Error(this.#programs.failure);
    if (!finding) throw new DOMException('The run was given up before anything was found.', 'AbortError');
    return finding;
  }

  notify(notice: string): void {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    const stay = NOTICE_MILLISECONDS + MILLISECONDS_A_LETTER * notice.length;
    if (notice) this.#noticeTimer = window.setTimeout(() => this.notify(''), stay);
    this.wake();
  }

  wake(): void {
    if (!this.#engine) return;
    this.#frame ||= requestAnimationFrame(this.#onFrame);
    schedule(this.#slice);
  }

  /** Brings the view up to date and shows it, now. */
  refresh(): void {
    this.#followLanguage();
    const view = this.read((engine) => engine.view());
    if (view === undefined) return;
    this.view = view;
    [this.#shownAt, this.#unshown] = [performance.now(), false];
    this.#startJobs();
    this.#host.present();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#noticeTimer);
    unschedule(this.#slice);
    this.#jobs.want([]);
    this.#programs.stop();
    this.#engine?.free();
    this.#engine = undefined;
    this.#noteArrival();
  }

  #followLanguage(): void {
    if (!this.#engine) return;
    const [key, own] = [this.givenCommon('lang'), this.#host.messages()];
    const tags = key ? [key] : [...this.#host.languages()];
    if (String(tags) === this.#asked.tags && own === this.#asked.own) return;
    const isNewFile = own !== this.#asked.own;
    this.#asked = { tags: String(tags), own };
    this.flush();
    this.read((engine) => {
      this.words = new Words(tags, own);
      engine.speak(this.words.speech);
      const all = isNewFile ? this.words.speech.mistakes() : [];
      const mistakes = all.slice(0, MOST_SHOWN_MISTAKES);
      if (all.length > 0) engine.refuse({ messages: { mistakes, more: all.length - mistakes.length } });
    });
  }

  #crash(error: unknown): void {
    this.dispose();
    this.#host.crash(error);
  }

  #onFrame = (now: number): void => {
    const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    this.#frame = 0;
    const moving =
      this.#visible &&
      this.read((engine) => {
        const more = engine.tick(seconds, this.#still.matches);
        engine.arrive(2);
        // A move that has just arrived has a tween ahead of it, and perhaps labels to look up.
        engine.work(0.5);
        return engine.tick(0, this.#still.matches) || more;
      });
    this.#lastFrame = moving ? now : undefined;
    this.#noteArrival();
    this.refresh();
    if (moving) this.wake();
  };

  #slice = (milliseconds: number): boolean => {
    // Out of sight, only a seek or a program that somebody may be waiting for goes on.
    const watched = (this.#visible && !document.hidden) || this.read((engine) => engine.is_running());
    const wasSeeking = this.read((engine) => engine.is_seeking());
    const worked = this.read((engine) => {
      if (watched) return engine.work(milliseconds);
      engine.arrive(milliseconds);
      return wasSeeking;
    });
    this.#programs.follow();
    this.#noteArrival();
    this.#unshown ||= worked === true;
    const onlyIndexing = worked && !wasSeeking && this.view.transport?.indexing;
    const canWait = onlyIndexing && performance.now() - this.#shownAt < PROGRESS_MILLISECONDS;
    if (this.#unshown && !canWait) this.#frame ||= requestAnimationFrame(this.#onFrame);
    return worked === true;
  };

  /** Also resolves when the engine is gone. */
  #until(isOver: (engine: Engine) => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#waits.push({ isOver, resolve });
      this.#noteArrival();
    });
  }

  #noteArrival(): void {
    for (const wait of this.#waits.splice(0)) {
      if (this.read(wait.isOver) === false) this.#waits.push(wait);
      else wait.resolve();
    }
  }

  #startJobs(): void {
    const wanted = this.read((engine) => engine.jobs(cores()));
    if (wanted !== undefined) this.#jobs.want(wanted);
  }

  #hear = (order: Order, reply: Reply, seconds: number): void => {
    if (reply.kind === 'refusal') this.read((engine) => engine.refuse_job(order));
    else this.read((engine) => engine.hear(order, reply.bytes, reply.finished, seconds));
    // A hidden tab gets no frames, and its jobs should still follow one another.
    this.#startJobs();
    this.wake();
  };

  async #perform(effect: Effect): Promise<void> {
    if (effect.kind === 'download') save(effect.name, effect.text);
    else if (await copy(effect.text)) this.notify(this.words.say('copied'));
    else this.refuse('noClipboard');
  }
}
