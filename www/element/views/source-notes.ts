/** The words under a program: its keys, and its marked lines for those who cannot see the marks. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Source } from '../../generated/queens_web';
import { MODIFIER } from '../undo-keys';
import type { Words } from '../words';

/** How it stands with the code editor. */
export type Upgrade = 'loading' | 'loaded' | { failure: string };

export function sourceNotes(
  words: Words,
  { current, suspects }: Source,
  upgrade: Upgrade,
  id?: string,
): TemplateResult {
  const isPlain = upgrade !== 'loaded';
  const { say } = words;
  const suspected = suspects.map((line, rank) => say('source-suspect', { rank: rank + 1, line: String(line) }));
  const keys = [
    say('source-run-key', { modifier: MODIFIER === 'Ctrl' ? say('keyboard-control') : MODIFIER }),
    isPlain ? '' : say('source-tab-key'),
  ];
  // A plain box has no marks. The current line changes too often to be spoken, and the narration has it.
  return html`<div class="notes" id=${id ?? nothing}>
    <p class="hint" role="status">${state(words, upgrade)}</p>
    <p class=${isPlain ? 'hint' : 'unseen'}>${current === null ? nothing : say('source-current', { line: String(current) })}</p>
    <p class=${isPlain ? 'hint' : 'unseen'} role="status">${words.sentences(...suspected) || nothing}</p>
    <p class="hint keys">${words.sentences(...keys)}</p>
  </div>`;
}

function state(words: Words, upgrade: Upgrade): string | typeof nothing {
  if (upgrade === 'loaded') return nothing;
  if (upgrade === 'loading') return words.say('source-loading');
  return words.sentences(words.say('source-plain'), upgrade.failure);
}
