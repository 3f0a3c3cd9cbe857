/** The page: one widget, under a header that knows its lessons and an address that follows it. */

import '../element/index';
import { screens } from '../element/element';
import { markBorrowed } from '../element/language';
import { lessonTitle } from '../element/views/frame';
import { Address } from './address';
import { Course } from './course';
import { DraftKeeper } from './drafts';
import { askForHeight } from './frame-size';
import { Header } from './header';
import { listenToKeys } from './keys';
import { LanguageChoice } from './language/choice';
import { speak } from './words';

const element = document.querySelector('n-queens') as HTMLElementTagNameMap['n-queens'];
/** With `?embed` the page is a frame in somebody else's: it has no header, and stays out of their history. */
const isFramed = new URLSearchParams(location.search).has('embed');
/** A copy that was made for one tour opens at it. In a course package it is all that the page shows. */
const { start = '', course: isCourse } = element.dataset;
const course = isCourse === undefined ? undefined : new Course(start);
const embedded = isFramed || course !== undefined;
const language = new LanguageChoice(element, { remembers: !embedded });
const drafts = embedded ? undefined : new DraftKeeper(() => screens.get(element)?.session);
const address = new Address(element, course?.link ?? start, (isDraft) => drafts?.arrive(isDraft));
const header = drafts && new Header(() => screens.get(element), drafts, language);

document.documentElement.toggleAttribute('data-embed', embedded);
if (isFramed && parent !== window) {
  askForHeight(element);
  element.addEventListener('queens-answer', ({ type, detail }) => parent.postMessage({ type, ...detail }, '*'));
}

function follow(): void {
  const screen = screens.get(element);
  if (!screen) return;
  const { view, words } = screen.session;
  if (speak(words)) {
    document.documentElement.lang = words.tag;
    header?.reword();
  }
  if (!document.adoptedStyleSheets.length) document.adoptedStyleSheets = [screen.session.runtime.sheet];
  document.documentElement.dataset.theme = screen.theme;
  document.title = `${view.tour.own?.title || lessonTitle(view)} · Queens Lab`;
  header?.render();
  drafts?.follow();
  course?.follow(screen.session);
  if (!embedded) address.follow(screen.session);
}

element.addEventListener('queens-step', follow);
new MutationObserver(() => {
  const words = screens.get(element)?.session.words;
  if (words) markBorrowed(document.body, words.borrowed());
}).observe(document.body, { childList: true, characterData: true, subtree: true });
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', follow);

listenToKeys(element, header);
