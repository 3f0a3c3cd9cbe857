/** The page: one widget, under a header that knows its lessons and an address that follows it. */

import '../index';
import { html, render } from 'lit';
import { screens } from '../element';
import { onKey } from '../keys';
import type { Screen } from '../screen';
import { Address } from './address';

const element = document.querySelector('n-queens') as HTMLElementTagNameMap['n-queens'];
const tabs = document.querySelector('nav') as HTMLElement;
const address = new Address(element);

function follow(): void {
  const screen = screens.get(element);
  if (!screen) return;
  const { lesson, lessons } = screen.session.view;
  if (!document.adoptedStyleSheets.length) document.adoptedStyleSheets = [screen.session.runtime.sheet];
  document.documentElement.dataset.theme = screen.theme;
  document.title = `${lessons.find(([id]) => id === lesson)?.[1]} · Queens Lab`;
  render(
    lessons.map(
      ([id, title]) =>
        html`<a href="#v=1&lesson=${id}" aria-current=${id === lesson ? 'page' : 'false'}
          @click=${(event: MouseEvent) => openLesson(screen, id, event)}>${title}</a>`,
    ),
    tabs,
  );
  address.follow(screen.session);
}

function openLesson(screen: Screen, id: string, event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  screen.session.act(['open', `lesson=${id}`]);
}

element.addEventListener('queens-step', follow);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', follow);

// Here the widget is the whole page, so its keys work without a click on it first.
document.addEventListener('keydown', (event) => {
  const screen = screens.get(element);
  if (screen && !event.composedPath().includes(element) && !document.querySelector('dialog[open]'))
    onKey(screen, event);
});
