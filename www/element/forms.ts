/** What the widget's forms and the page's have in common. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type Choice = readonly [value: string, label: string];

/** What the field or the menu of an event holds. */
export function entered(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** The file that has been picked. The input forgets it, so that the same one can be picked again. */
export function picked(event: Event): File | undefined {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = '';
  return file;
}

/** The entries of a menu. While `value` is none of them, the menu shows `otherwise`. */
export function options(choices: readonly Choice[], value: string | undefined, otherwise: unknown): TemplateResult {
  const isKnown = choices.some(([choice]) => choice === value);
  return html`${isKnown ? nothing : html`<option value="-" disabled .selected=${live(true)}>${otherwise}</option>`}
    ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`)}`;
}
