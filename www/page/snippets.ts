/** A view of the lab, written for somewhere else. `site` is the page's address, and `link` the engine's fragment. */

import { SIDE_BY_SIDE_HEIGHT } from './frame-size';
import { words } from './words';

/** Line ends are escaped too, since editors and Markdown would indent, join or split at them. */
export function attribute(name: string, value: string): string {
  const named: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
  return `${name}="${value.replace(/[&"<>\t\n\r]/g, (sign) => named[sign] ?? `&#${sign.charCodeAt(0)};`)}"`;
}

/** The HTML of an `<n-queens>`, with one attribute more. */
export function withAttribute(element: string, name: string, value: string): string {
  return element.replace('<n-queens', (tag) => `${tag} ${attribute(name, value)}`);
}

/** Likewise with the teacher's own messages, if any are in use. */
export function withMessages(element: string): string {
  const messages = words().speech.accepted();
  return messages ? withAttribute(element, 'messages', messages) : element;
}

/** The address of this page, without its fragment or a password. */
export function ownSite(): URL {
  const site = new URL(location.href);
  Object.assign(site, { hash: '', username: '', password: '' });
  return site;
}

/** A web address as somebody typed it, or nothing if it is not one. */
export function typedSite(typed: string): URL | undefined {
  try {
    const site = new URL(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
    Object.assign(site, { hash: '', username: '', password: '' });
    // Without its slash, a folder would lose its last name when the script's address is resolved against it.
    if (!/(\/|\.[a-z]+)$/i.test(site.pathname) && !site.search) site.pathname += '/';
    return isOnWeb(site) && !site.host.includes('%') ? site : undefined;
  } catch {
    return undefined;
  }
}

export function isOnWeb(site: URL): boolean {
  return site.protocol === 'http:' || site.protocol === 'https:';
}

/** Whether the address means something only on this computer. */
export function isLocal(site: URL): boolean {
  return !isOnWeb(site) || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(site.hostname);
}

export function tag(link: string): string {
  const keys = [...new URLSearchParams(link)].filter(([name]) => name !== 'v');
  return `<n-queens ${keys.map(([name, value]) => attribute(name, value)).join(' ')}></n-queens>`;
}

/** `element` is the HTML of an `<n-queens>`. */
export function scriptSnippet(site: URL, element: string): string {
  const script = isLocal(site) ? 'queens-lab.js' : new URL('queens-lab.js', site).href;
  return `<script ${attribute('src', script)}></script>\n${element}`;
}

export function frameSnippet(site: URL, link: string, title: string): string {
  const page = isLocal(site) ? 'queens-lab.html?' : `${site.href.replace(/\?$/, '')}${site.search ? '&' : '?'}`;
  const attributes = {
    src: `${page}embed#${link}`,
    title,
    width: '100%',
    height: String(SIDE_BY_SIDE_HEIGHT),
    allow: 'clipboard-write',
    style: 'border: 0',
  };
  const written = Object.entries(attributes).map(([name, value]) => attribute(name, value));
  return `<iframe ${written.join(' ')}></iframe>`;
}
