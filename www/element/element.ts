/** `<n-queens>`: its attributes, methods and events, and its life in a document. */

import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import type { State, View } from '../generated/queens_web';
import type { Cell, Finding, NQueensElement, QueensState } from './api';
import { faultReport } from './fault';
import { failureText, wantedLanguages, writtenMessages } from './language';
import { hasStops, readMarkup } from './markup';
import { type Runtime, runtime, Unrunnable } from './runtime';
import { Screen } from './screen';
import { Session } from './session';
import banners from './styles/banners.css';
import compact from './styles/compact.css';
import controls from './styles/controls.css';
import labels from './styles/labels.css';
import layout from './styles/layout.css';
import media from './styles/media.css';
import panes from './styles/panes.css';
import surface from './styles/surface.css';
import transport from './styles/transport.css';
import { type Failure, failure } from './views/failure';

const BEFORE_READY: QueensState = {
  step: 0,
  total: null,
  event: null,
  detail: {},
  queens: [],
  counters: {},
  narration: '',
  score: { score: 0, max: 0 },
};
const MOST_EAGER_QUEENS = 5000;
/** The link is noted at every step, so a very long one is left out of a fault's report. */
const MOST_REPORTED_BYTES = 30_000;
export const ANY_LENGTH = 2 ** 31;
/** Later sheets override earlier ones. */
const SHEETS = [layout, controls, panes, surface, banners, transport, compact, labels, media];
/** JupyterLab takes keys before their target sees them, unless the target has this attribute. */
const KEEPS_KEYS = 'data-lm-suppress-shortcuts';

/** These attributes are no keys, and no part of a link. */
const NOT_KEYS = [KEEPS_KEYS, 'messages'];

/** The workings of each element, for the page around it. They are no part of the public interface. */
export const screens = new WeakMap<Element, Screen>();

export class NQueens extends LitElement implements NQueensElement {
  static override styles = SHEETS.map((sheet) => unsafeCSS(sheet));

  readonly ready: Promise<void>;
  #settle: (outcome: Promise<void>) => void = () => {};
  #screen: Screen | undefined;
  #failure: Failure | undefined;
  /** The link that was last on show or asked for. An engine that has trapped can no longer say. */
  #lastLink = '';
  /**
   * The link to open in place of the attributes: one set by script, the place where the element was removed, or the place
   * of a student's latest mark, which starting again after a fault must not lose.
   */
  #link: string | undefined;
  /** The messages that a script has assigned, and those that the document holds. */
  #messages: { assigned?: string; written: string } = { written: '' };
  /** Attributes that changed since the engine last heard of them. */
  #changed = new Set<string>();
  /** Whether the engine has been told of a tour inside the element. */
  #hasStops = false;
  #attributes = new MutationObserver((records) => this.#applyAttributes(records));
  #early: (() => void)[] = [];
  #reported = { errors: 0, place: '' };
  /** How the student stood when `#link` last followed their marks. */
  #marks = '';

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.#settle = resolve;
    });
    // The failure is shown in place, so nobody has to be listening.
    this.ready.catch(() => {});
    // Lessons bring their own keys, so there is no fixed list of attributes to observe.
    this.#attributes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    // What was assigned before the element was defined is a plain property, which hides the accessor.
    for (const name of (['messages', 'link'] as const).filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      if (value !== undefined) this[name] = value;
    }
  }

  get state(): QueensState {
    const read = (mostQueens: number): State | undefined => this.#session()?.read((engine) => engine.state(mostQueens));
    const state = read(MOST_EAGER_QUEENS);
    if (!state) return structuredClone(BEFORE_READY);
    if (state.queens) return { ...state, queens: state.queens };
    // Listing a million queens takes long enough to drop frames, so it waits until somebody asks.
    let queens: Cell[] | undefined;
    return {
      ...state,
      get queens(): Cell[] {
        queens ??= read(ANY_LENGTH)?.queens ?? [];
        return queens;
      },
    };
  }

  get link(): string {
    return this.#session()?.read((engine) => engine.link(ANY_LENGTH)) ?? this.#link ?? '';
  }

  set link(link: string) {
    const session = this.#session();
    this.#lastLink = String(link).replace(/^[^#]*#/, '');
    if (session) session.run((engine) => engine.load(String(link)));
    else this.#link = String(link);
    this.#changed.clear();
  }

  get messages(): string {
    return this.#messages.assigned ?? writtenMessages(this);
  }

  set messages(text: string) {
    this.#messages.assigned = String(text ?? '');
    this.#session()?.run(() => {});
  }

  play(): void {
    this.#whenRunning((session) => session.run((engine) => engine.play()));
  }

  pause(): void {
    this.#whenRunning((session) => session.run((engine) => engine.pause()));
  }

  next(): void {
    this.#whenRunning((session) => session.run((engine) => engine.forward()));
  }

  previous(): void {
    this.#whenRunning((session) => session.run((engine) => engine.back()));
  }

  async seek(step: number): Promise<void> {
    if (this.#failure && !this.#failure.fault) return this.ready;
    const session = this.#session() ?? (await new Promise<Session>((resolve) => this.#whenRunning(resolve)));
    session.goTo(String(step));
    await session.arrival();
    const refusal = session.read((engine) => (engine.step() === Number(step) ? undefined : engine.step_refusal()));
    if (refusal) throw new RangeError(refusal);
  }

  async run(): Promise<Finding> {
    if (this.#failure) throw new Error(this.#failure.message);
    const started = (resolve: (session: Session) => void, reject: (error: unknown) => void): void => {
      this.#whenRunning(resolve);
      this.ready.catch(reject);
    };
    const session = this.#session() ?? (await new Promise(started));
    const finding = await session.examineProgram();
    session.refresh();
    return finding;
  }

  toSVG(): string {
    const theme = this.#screen?.theme ?? 'light';
    const svg = this.#session()?.read((engine) => engine.svg(theme));
    if (svg === undefined) throw new Error('<n-queens> is not running: await its ready promise first.');
    return svg;
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>('.frame')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute(KEEPS_KEYS, true);
    runtime().then(
      (loaded) => this.#begin(loaded),
      (error: Error) => {
        const [message, tag] = error instanceof Unrunnable ? failureText(this, error.reason) : [error.message, 'en'];
        this.#fail({ message, tag });
        this.#settle(Promise.reject(new Error(message, { cause: error.cause })));
      },
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move is a removal and an insertion in one task, and must not interrupt anything.
    queueMicrotask(() => {
      if (this.isConnected || !this.#screen) return;
      this.#link = this.link;
      this.#end();
    });
  }

  protected override render(): TemplateResult {
    if (this.#failure) return failure(this.#failure);
    return html`<div class="strut"></div><div class="box"><div class="shape">${this.#screen?.render()}</div></div>`;
  }

  #begin(loaded: Runtime): void {
    if (!this.isConnected || this.#screen) return;
    const root = this.renderRoot as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(loaded.sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, loaded.sheet];
    const session = new Session(loaded, {
      present: () => this.#present(),
      crash: (error) => this.#crash(error),
      folder: () => this.getAttribute('assets') || undefined,
      languages: () => wantedLanguages(this),
      messages: () => this.#messages.assigned ?? this.#messages.written,
    });
    this.#readMessages();
    // A script that serves the whole document may come after the element.
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => this.#readMessages());
    this.#screen = new Screen(this, session);
    screens.set(this, this.#screen);
    this.#failure = undefined;
    this.#reported = { errors: 0, place: '' };
    // React and Vue write `link` as an attribute while the element is not yet defined.
    const link = this.#link ?? this.getAttribute('link') ?? undefined;
    if (this.#link === undefined) {
      this.#attributes.takeRecords();
      this.#changed.clear();
    }
    this.#lastLink = link?.replace(/^[^#]*#/, '') ?? this.#attributesAsLink();
    this.#hasStops = hasStops(this);
    session.run((engine) => {
      if (this.#hasStops) engine.stage_markup(readMarkup(this));
      if (link === undefined) for (const { name, value } of this.#keys()) engine.stage(name, value);
      engine.load(link ?? '');
      // Short runs know their total before `ready`.
      engine.work(4);
    });
    this.#applyAttributes(this.#attributes.takeRecords());
    for (const call of this.#early.splice(0)) call();
    session.refresh();
    this.#settle(session.arrival().then(() => session.refresh()));
  }

  #end(): void {
    this.#screen?.dispose();
    this.#screen = undefined;
    screens.delete(this);
    this.requestUpdate();
  }

  /** The running session, up to date with the attributes. */
  #session(): Session | undefined {
    this.#applyAttributes(this.#attributes.takeRecords());
    return this.#screen?.session;
  }

  #whenRunning(call: (session: Session) => void): void {
    const session = this.#session();
    if (session) call(session);
    else this.#early.push(() => this.#whenRunning(call));
  }

  #applyAttributes(records: MutationRecord[]): void {
    for (const { attributeName, target } of records)
      if (attributeName && target === this) this.#changed.add(attributeName);
    const mayHaveNewMessages = this.#changed.has('messages') || records.some(({ type }) => type !== 'attributes');
    for (const name of NOT_KEYS) this.#changed.delete(name);
    if (mayHaveNewMessages) this.#readMessages();
    const mayHaveNewStops = records.length > 0 && (this.#hasStops || hasStops(this));
    if (!this.#screen || (this.#changed.size === 0 && !mayHaveNewStops)) return;
    this.#hasStops = hasStops(this);
    const link = this.#changed.delete('link') ? this.getAttribute('link') : null;
    const names = [...this.#changed];
    this.#changed.clear();
    this.#screen.session.run((engine) => {
      const hasNewStops = mayHaveNewStops && engine.stage_markup(readMarkup(this));
      if (link !== null) engine.load(link);
      for (const name of names) engine.stage(name, this.getAttribute(name));
      if (names.length > 0 || hasNewStops) engine.update();
    });
    // A new class or style may bring new colours.
    this.#screen?.restyle();
  }

  #present(): void {
    const focused = this.matches(':focus');
    this.requestUpdate();
    this.performUpdate();
    this.#screen?.paint();
    // The control that had focus may have gone, and the keys should go on working.
    if (focused && !this.matches(':focus')) this.focus({ preventScroll: true });
    const view = this.#screen?.session.view;
    if (!view) return;
    this.#keepMarks(view);
    const { errors, place } = this.#reported;
    this.#reported = { errors: view.errors, place: `${view.revision} ${view.transport?.step}` };
    if (view.error && view.errors !== errors) this.#emit('queens-error', { message: view.error });
    for (const answer of this.#screen?.session.read((engine) => engine.take_answers()) ?? [])
      this.#emit('queens-answer', answer);
    if (this.#reported.place === place) return;
    const link = this.#screen?.session.read((engine) => engine.link(MOST_REPORTED_BYTES));
    this.#lastLink = link ?? `lesson=${view.lesson} (its other keys are too long to show)`;
    this.#emit('queens-step', this.state);
  }

  #keepMarks({ tour: { own } }: View): void {
    const marks = own?.score.max ? `${own.open} ${own.score.score}` : '';
    if (marks && marks !== this.#marks) this.#link = this.#screen?.session.read((engine) => engine.link(ANY_LENGTH));
    this.#marks = marks;
  }

  #readMessages(): void {
    const written = writtenMessages(this);
    if (written === this.#messages.written) return;
    this.#messages.written = written;
    this.#screen?.session.run(() => {});
  }

  #keys(): Attr[] {
    return [...this.attributes].filter(({ name }) => !NOT_KEYS.includes(name));
  }

  #attributesAsLink(): string {
    return String(new URLSearchParams(this.#keys().map(({ name, value }) => [name, value])));
  }

  #crash(error: unknown): void {
    const report = faultReport(error, this.#lastLink);
    console.error(report, error);
    const session = this.#screen?.session;
    this.#end();
    if (!session) return;
    const { say, tag } = session.words;
    this.#fail({ message: say('fault'), tag, fault: { report, say, retry: () => this.#begin(session.runtime) } });
  }

  #fail(failure: Failure): void {
    this.#failure = failure;
    this.requestUpdate();
    this.#emit('queens-error', { message: failure.message });
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
