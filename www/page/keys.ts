/** The page's keys, and a clicker's. */

import { screens } from '../element/element';
import { onKey, TEXT_BOX } from '../element/keys';
import type { Screen } from '../element/screen';
import { blank, isBlank, unblank } from './blank';
import { isDialogOpen } from './dialog';
import type { Header } from './header';
import { togglePane } from './panes';

/** A page without a header has only the widget's keys. */
export function listenToKeys(element: Element, header: Header | undefined): void {
  document.addEventListener('keydown', (event) => {
    const screen = screens.get(element);
    if (!screen || isDialogOpen()) return;
    // Here the widget is the whole page, so its keys work without a click on it first.
    if (!event.composedPath().includes(element)) onKey(screen, event);
    // Many keyboards need AltGr or Option for the brackets, and Windows reports AltGr as Ctrl and Alt.
    const chord = (event.ctrlKey || event.metaKey || event.altKey) && !'[]'.includes(event.key);
    if (event.defaultPrevented || chord || event.metaKey) return;
    if (header && answer(header, screen, event.key.toLowerCase())) event.preventDefault();
  });
  if (header) addEventListener('keydown', (event) => hearClicker(header, screens.get(element), event), true);
}

/** Returns whether the key was one of the page's. */
function answer(header: Header, screen: Screen, key: string): boolean {
  const { presenter } = header;
  const menu = header.openMenu();
  const pane = screen.session.view.panes[Number(key) - 1];
  if (key === '?') header.showKeys(screen);
  else if (key === 'q') header.share(screen);
  else if (key === 'f' && !presenter.active) header.present(screen);
  else if (!presenter.active) return false;
  else if (key === 'escape' && menu) {
    menu.open = false;
    menu.querySelector('summary')?.focus();
  } else if (key === 'f' || key === 'escape') header.exit(screen);
  else if (key === 'l') presenter.toggleLaser();
  else if (key === '[' || key === ']') presenter.resize(key === '[' ? -1 : 1);
  else if (pane) togglePane(screen.session, pane.id);
  else return false;
  return true;
}

/** A clicker starts the show with F5 and blanks it with `.` or `b`, wherever the focus was left. */
function hearClicker(header: Header, screen: Screen | undefined, event: KeyboardEvent): void {
  if (!screen || event.ctrlKey || event.metaKey || event.altKey || event.key === 'Shift') return;
  const [target] = event.composedPath();
  const isTyping = target instanceof Element && target.matches(`${TEXT_BOX}, input:is([type=text], [type=url])`);
  if (isBlank()) unblank();
  else if (event.key === 'F5') header.present(screen);
  else if (header.presenter.active && !isTyping && ['.', 'b', 'B'].includes(event.key)) blank(screen.session);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
