/** What the whole widget hears: keys that it keeps from its host, the focus around its menus, and dropped files. */

import { onKey } from '../keys';
import type { Stage } from '../stage';
import { closePace } from './transport';

/** The keys whose latest press the widget kept from its host. */
const kept = new Set<string>();

export function takeKey(stage: Stage, event: KeyboardEvent): void {
  if (event.target instanceof HTMLSelectElement && !['Enter', ' '].includes(event.key)) browsedAt = performance.now();
  onKey(stage, event);
  // Books and decks turn the page on these, and whether a lesson has steps should not decide that.
  if (event.key.startsWith('Arrow') && !event.altKey) event.stopPropagation();
  if (event.cancelBubble) kept.add(event.code);
  else kept.delete(event.code);
}

/** Some decks act when a key comes up. */
export function keepKey(event: KeyboardEvent): void {
  if (kept.has(event.code)) event.stopPropagation();
  if (event.type === 'keyup') kept.delete(event.code);
}

/** An open menu must not cover what has the keyboard. The frame has it after each choice, and more may follow. */
export function noteFocus(event: FocusEvent): void {
  if (event.target !== event.currentTarget) closeMenus(event);
}

export function closeMenus(event: Event): void {
  const sheet = (event.currentTarget as HTMLElement).querySelector<HTMLDetailsElement>('details[open]');
  if (sheet && !event.composedPath().includes(sheet)) sheet.open = false;
  closePace(event);
}

/** When a key last went to a closed menu. Each arrow or letter there changes it, and the viewer has not chosen yet. */
let browsedAt = Number.NEGATIVE_INFINITY;
const SAME_KEY_MILLISECONDS = 100;

/** After a choice, Space and the arrows should drive the run, not the menu. */
export function releaseMenu(event: Event): void {
  if (event.target instanceof HTMLSelectElement && performance.now() - browsedAt > SAME_KEY_MILLISECONDS) {
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
  }
}

/** A file dropped anywhere on the widget goes to its editor. */
export function carry(stage: Stage, event: DragEvent): void {
  const editor = stage.editorOnShow;
  if (!editor || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
  if (file) void editor.open(file);
}
