/** The unit on backtracking that ships with the page. */

import { html, type TemplateResult } from 'lit';
import { type Format, TourDraft } from '../../generated/queens_web';
import { inThisTab } from '../address';
import { say } from '../words';
import { savePages } from './paper';

const WORKSHEET = 'backtracking-worksheet';
/** Each with its value of the key `stops`. */
const TOURS = [
  ['unit-name-lecture', 'backtracking-lecture'],
  ['unit-name-practice', 'backtracking-practice'],
  ['unit-name-mend', 'backtracking-mend'],
] as const;

export interface UnitActions {
  open(link: string): void;
  /** Makes one of its tours the teacher's own. */
  edit(stops: string): void;
  refuse(error: unknown): void;
}

async function saveSheet(format: Format): Promise<void> {
  const draft = new TourDraft();
  try {
    draft.open(WORKSHEET);
    await savePages(draft, { format }, 'backtracking');
  } finally {
    draft.free();
  }
}

export function unit({ open, edit, refuse }: UnitActions): TemplateResult {
  const start = (name: string, link: string): TemplateResult =>
    html`<a href="#${link}" @click=${inThisTab(() => open(link))}>${name}</a>`;
  const copy = (name: string, stops: string): TemplateResult =>
    html`<button type="button" aria-label=${say('unit-edit-label', { name })} @click=${() => edit(stops)}>${say('unit-edit')}</button>`;
  return html`<ul class="stack">
    ${TOURS.map(
      ([name, stops]) =>
        html`<li class="row">${start(say(name), `v=1&stops=${stops}&tour=1`)}${copy(say(name), stops)}</li>`,
    )}
    <li class="row">
      <span>
        <button type="button" class="link" @click=${() => saveSheet('worksheet').catch(refuse)}>${say('worksheet')}</button> ·
        <button type="button" class="link" @click=${() => saveSheet('key').catch(refuse)}>${say('key')}</button>
      </span>
      ${copy(say('worksheet'), WORKSHEET)}
    </li>
  </ul>`;
}
