/** Small things that the page keeps in the browser. A browser may refuse to keep any. */

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was kept. */
export function keep(name: string, text: string): boolean {
  try {
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** Settings that were kept in this `version` of their format, or else none. */
export function recallSettings<Settings>(name: string, version: number): Partial<Settings> {
  try {
    const { version: found, ...settings } = JSON.parse(recall(name) ?? '{}');
    return found === version ? settings : {};
  } catch {
    return {};
  }
}

export function keepSettings(name: string, version: number, settings: object): boolean {
  return keep(name, JSON.stringify({ version, ...settings }));
}
