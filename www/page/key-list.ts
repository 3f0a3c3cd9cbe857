/** What `?` shows. */

import { html, nothing, type TemplateResult } from 'lit';
import { shortcuts } from '../element/keys';
import { MODIFIER } from '../element/undo-keys';
import type { Phrase } from '../element/words';
import type { View } from '../generated/queens_web';
import { say } from './words';

type Entry<Does = Phrase> = [keys: string[], does: Does];

/** What keyboards in other languages call a key. The rest are letters and signs. */
const NAMES: Record<string, Phrase> = {
  Space: 'keyboard-space',
  PgUp: 'keyboard-page-up',
  PgDn: 'keyboard-page-down',
  Home: 'keyboard-home',
  End: 'keyboard-end',
  Enter: 'keyboard-enter',
  Esc: 'keyboard-escape',
  Tab: 'keyboard-tab',
  Shift: 'keyboard-shift',
  Ctrl: 'keyboard-control',
  arrow: 'keyboard-arrow',
};

const RUN: Entry[] = [
  [['Space', 'K'], 'keys-play'],
  [['←', '→'], 'keys-step'],
  [['PgUp', 'PgDn'], 'keys-clicker'],
  [['Home', 'End'], 'keys-ends'],
  [['G'], 'keys-go-to'],
  [['-', '+'], 'keys-speed'],
];

const PROGRAM: Entry[] = [
  [[`${MODIFIER}+Enter`], 'keys-run'],
  [['Esc'], 'keys-leave'],
];

const TOUR: Entry[] = [[['PgUp', 'PgDn'], 'keys-tour']];

const PICTURES: Entry[] = [
  [['Tab'], 'keys-reach'],
  [['←', '↑', '↓', '→'], 'keys-point'],
  [['Enter'], 'keys-choose'],
  [['Shift+arrow'], 'keys-move'],
];

const PAGE: Entry[] = [
  [['F'], 'keys-present'],
  [['F5'], 'keys-present-clicker'],
  [['Q'], 'keys-share'],
  [['?'], 'keys-list'],
  [['Esc'], 'keys-close'],
];

const PRESENTING: Entry[] = [
  [['.', 'B'], 'keys-blank'],
  [['L'], 'keys-laser'],
  [['[', ']'], 'keys-type'],
];

export function keyList(view: View): TemplateResult {
  const own = new Map(shortcuts(view).map(({ shortcut, label }) => [shortcut, label]));
  const lesson = [
    ...[...own].map(([shortcut, label]): Entry<string> => [[shortcut.toUpperCase()], label]),
    ...said(view.hasProgram ? PROGRAM : []),
    ...said([
      [[`${MODIFIER}+Z`], 'undo'],
      [[`${MODIFIER}+Shift+Z`], 'redo'],
    ]),
  ];
  const panes = view.panes
    .slice(0, 9)
    .map(({ title }, index): Entry<string> => [[String(index + 1)], say('keys-pane', { title })]);
  // A lesson's own key comes first, so the others give way to it.
  const free = (entries: Entry<string>[]): Entry<string>[] =>
    entries
      .map(([keys, does]): Entry<string> => [keys.filter((key) => !own.has(key.toLowerCase())), does])
      .filter(([keys]) => keys.length > 0);
  return html`<div class="keys">
    ${group('keys-of-lesson', lesson)} ${group('keys-of-run', free(said(view.transport ? RUN : TOUR)))}
    ${group('keys-of-pictures', said(PICTURES))} ${group('keys-of-page', free(said(PAGE)))}
    ${group('keys-of-presenting', free([...said(PRESENTING), ...panes]))}
  </div>`;
}

function said(entries: Entry[]): Entry<string>[] {
  const named = (chord: string): string => chord.replace(/\w+/g, (key) => (NAMES[key] ? say(NAMES[key]) : key));
  return entries.map(([keys, does]) => [keys.map(named), say(does)]);
}

function group(title: Phrase, entries: Entry<string>[]): TemplateResult | typeof nothing {
  if (entries.length === 0) return nothing;
  const entry = ([keys, does]: Entry<string>): TemplateResult =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${does}</dd>`;
  return html`<section><h3>${say(title)}</h3><dl>${entries.map(entry)}</dl></section>`;
}
