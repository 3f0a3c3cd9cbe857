/** What the document around a widget says of its language and its messages, and what it is told in return. */

/** The page has no host to follow, and says here which languages its viewer prefers. */
export const preferences = new WeakMap<Element, () => readonly string[]>();

const MESSAGES = 'script[type="text/fluent"]';
/** On an element whose `lang` says that it has fallen back to English. */
const BORROWED = 'data-borrowed';

/** The document or shadow root that holds `node`, and each one around that. */
export function roots(node: Node): Node[] {
  const root = node.getRootNode();
  return [root, ...(root instanceof ShadowRoot ? roots(root.host) : [])];
}

/** The `lang` of the element, or of the nearest one around it. */
function nearestLanguage(element: Element): string {
  const [holder, root] = [element.closest('[lang]'), element.getRootNode()];
  return holder?.getAttribute('lang') ?? (root instanceof ShadowRoot ? nearestLanguage(root.host) : '');
}

export function wantedLanguages(element: Element): readonly string[] {
  return preferences.get(element)?.() ?? [nearestLanguage(element)];
}

/** An author's messages: the attribute, a script inside the element, or one that serves the whole document. */
export function writtenMessages(element: Element): string {
  const script = (): Element | null =>
    element.querySelector(MESSAGES) ?? element.ownerDocument.querySelector(`${MESSAGES}:not(n-queens *)`);
  return element.getAttribute('messages') ?? script()?.textContent ?? '';
}

/** Marks the texts that are in English for want of a message, so that a screen reader changes its voice. */
export function markBorrowed(root: ParentNode, borrowed: ReadonlySet<string>): void {
  for (const element of root.querySelectorAll<HTMLElement>(borrowed.size > 0 ? '*' : `[${BORROWED}]`)) {
    const text = element.childElementCount === 0 ? element.textContent.trim() : '';
    const isBorrowed = borrowed.has(element.ariaLabel ?? text);
    if (isBorrowed === element.hasAttribute(BORROWED)) continue;
    element.toggleAttribute(BORROWED, isBorrowed);
    if (isBorrowed) element.lang = 'en';
    else element.removeAttribute('lang');
  }
}

/** Why the module cannot run, in the first wanted language that ships. */
export function failureText(element: Element, id: keyof (typeof FAILURE_TEXTS)[string]): [text: string, tag: string] {
  const primary = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const shipped = Object.entries(FAILURE_TEXTS);
  const [found] = [...wantedLanguages(element), 'en'].flatMap((wanted) =>
    shipped.filter(([tag]) => primary(tag) === primary(wanted)),
  );
  return found ? [found[1][id], found[0]] : [id, 'en'];
}
