/** Makes type smaller until it fits: a column's in its panes, a sentence's in its banner, and a label's in its place. */

const SCALES = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.62, 0.55, 0.48];
const LEAST_FONT_PIXELS = 12;
/** A banner's type is about this much larger than the widget's. */
const WORDS_TYPE = 1.15;
/** Type gives way before a picture has less than this share of the height that it wants. */
const LEAST_SHARE = 0.55;
/** Longer listings and lists are meant to scroll. */
const MOST_LINES = 14;

/** With `afresh`, type may grow again. Otherwise it only shrinks, so that it does not waver during playback. */
export function fitColumns(frame: HTMLElement, fontPixels: number, afresh: boolean): void {
  const scales = scalesFor(fontPixels);
  for (const column of frame.querySelectorAll<HTMLElement>('.column')) {
    const current = Number(column.style.getPropertyValue('--fit')) || 1;
    for (const scale of scales.filter((scale) => afresh || scale <= current)) {
      setFit(column, scale);
      if (!isCramped(column, fontPixels)) break;
    }
  }
}

/** The sentence that each banner was last fitted to. */
const fitted = new WeakMap<Element, string | null>();

/** Words that are too long even in the smallest type scroll, so the keyboard must be able to reach them. */
export function fitWords(frame: HTMLElement, fontPixels: number, afresh: boolean): void {
  for (const words of frame.querySelectorAll<HTMLElement>('.words')) {
    if (!afresh && fitted.get(words) === words.textContent) continue;
    fitted.set(words, words.textContent);
    const fits = scalesFor(fontPixels * WORDS_TYPE).some((scale) => {
      setFit(words, scale);
      return words.scrollHeight <= words.clientHeight + 1;
    });
    if (fits) words.removeAttribute('tabindex');
    else words.tabIndex = 0;
  }
}

/** What stands on one line, in whatever room its neighbours leave. */
const LABELS = '.header .hint, .controls .hint, .select:not(.sheet *) > span, .settings > button, .tour cite';
/** What each frame's labels were last fitted to. */
const labelled = new WeakMap<Element, string>();

/** A label that is too long takes two lines of smaller type. If that is not enough, it takes the room that it needs. */
export function fitLabels(frame: HTMLElement, fontPixels: number): void {
  const labels = [...frame.querySelectorAll<HTMLElement>(LABELS)];
  const columns = [...frame.querySelectorAll<HTMLElement>('.column')].map(({ style }) => style.cssText);
  const circumstances = [
    frame.offsetWidth,
    frame.offsetHeight,
    fontPixels,
    columns,
    labels.map((label) => label.parentElement?.textContent),
  ].join();
  if (labelled.get(frame) === circumstances) return;
  labelled.set(frame, circumstances);
  for (const label of labels) label.removeAttribute('data-fit');
  const isCut = (label: HTMLElement): boolean =>
    label.dataset.fit !== 'whole' &&
    (label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 3);
  // One that takes more room leaves its neighbours less.
  for (let cut = labels.filter(isCut); cut.length > 0; cut = labels.filter(isCut))
    for (const { dataset } of cut) dataset.fit = dataset.fit ? 'whole' : 'small';
}

/** The usual size is no value at all, so that what fits at once is not laid out again. */
function setFit({ style }: HTMLElement, scale: number): void {
  style.setProperty('--fit', scale === 1 ? '' : String(scale));
}

function scalesFor(fontPixels: number): number[] {
  const least = Math.min(1, Math.ceil((100 * LEAST_FONT_PIXELS) / fontPixels) / 100);
  return [...new Set(SCALES.map((scale) => Math.max(scale, least)))];
}

function isCramped(column: HTMLElement, fontPixels: number): boolean {
  const clipped = (blocks: Element): boolean =>
    blocks.scrollHeight > blocks.clientHeight + 1 &&
    blocks.querySelectorAll('.code div, .list li').length <= MOST_LINES;
  const squeezed = ({ clientWidth, clientHeight, style }: HTMLElement): boolean => {
    const wanted = clientWidth / Number(style.getPropertyValue('--aspect'));
    return clientHeight < Math.min(8 * fontPixels, Math.max(clientWidth / 4, wanted * LEAST_SHARE));
  };
  return (
    [...column.querySelectorAll('.blocks')].some(clipped) ||
    [...column.querySelectorAll<HTMLElement>('[data-grow] > .surface')].some(squeezed)
  );
}
