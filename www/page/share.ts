/** The Share dialog: a link, its QR code, snippets for other pages, and files to hand out. */

import { html, nothing, render, type TemplateResult } from 'lit';
import { copy } from '../element/files';
import { entered } from '../element/forms';
import type { Session } from '../element/session';
import { lessonTitle } from '../element/views/frame';
import { withCode } from '../element/views/prose';
import { MOST_LINK_BYTES } from './address';
import { OfflinePanel } from './offline';
import { paneBoxes } from './panes';
import { MOST_DISTANT_CHARACTERS, MOST_QR_CHARACTERS, qrCode } from './qr';
import { frameSnippet, isLocal, isOnWeb, ownSite, scriptSnippet, tag, typedSite, withMessages } from './snippets';
import { say, words } from './words';

/** A text field with more than this is slow to lay out. */
const MOST_SNIPPET_BYTES = 200_000;

/** Where the class finds the lab, when this copy is local. It lasts until the page is closed. */
let publicAddress = '';

/** The view on show, or a tour. */
export interface Shared {
  /** Its keys, unless they hold more than so many bytes. */
  link(mostBytes: number): string | undefined;
  /** The HTML of its element, where that is more than the link's keys. */
  element?: string;
  headings: { link: string; embed: string };
  /** For the frame that holds it. */
  title: string;
  /** What makes its link long. */
  work: 'board' | 'program' | 'tour';
  hasProgram: boolean;
  /** The controls that change what is shared, if there are any. */
  settings?(): TemplateResult;
  canPlay: boolean;
  /** The other ways to hand it out. */
  files: HTMLElement;
}

export function viewOnShow(session: Session, { presenting }: { presenting: boolean }): Shared {
  session.run((engine) => engine.pause());
  session.refresh();
  const { transport, hasProgram, tour } = session.view;
  const link = transport ? say('share-link-step', { step: transport.step }) : say('share-link-view');
  const hidden = html`<p class="note">${say('share-hidden-panes')}</p>`;
  return {
    link: (mostBytes) => session.read((engine) => engine.link_to_share(mostBytes)),
    headings: { link, embed: say('share-embed-view') },
    title: say('widget-label', { lesson: lessonTitle(session.view) }),
    work: tour.own ? 'tour' : hasProgram ? 'program' : 'board',
    hasProgram,
    settings: () => html`${presenting ? hidden : paneBoxes(session)}`,
    canPlay: transport !== null,
    files: new OfflinePanel({ withParts: hasProgram }).root,
  };
}

export class SharePanel {
  readonly root = document.createElement('div');
  #shared: Shared;
  #framed = false;
  #autoplay = false;
  #enlarged = false;
  #copied: { id: string; text: string; allowed: boolean } | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
    // Each control changes one field, and the event then bubbles up to here.
    for (const type of ['input', 'change']) this.root.addEventListener(type, (event) => this.#follow(event));
    this.#render();
  }

  /** A checkbox fires `input` before its `change` is handled, and drawing then would put its tick back. */
  #follow(event: Event): void {
    if (event.type === 'change' || (event.target as HTMLInputElement).type === 'url') this.#render();
  }

  #render(): void {
    const site = typedSite(publicAddress) ?? ownSite();
    const link = this.#shared.link(MOST_LINK_BYTES);
    const address = link === undefined ? undefined : `${site.href}#${link}`;
    render(
      html`<div class="share" ?data-enlarged=${this.#enlarged}>
        <div class="qr stack">${this.#qr(address)}</div>
        <div class="share-ways stack">
          <section class="stack">${this.#address(site, address)}</section>
          <section class="stack">${this.#embed(site)}</section>
          ${this.#shared.files}
        </div>
      </div>`,
      this.root,
    );
  }

  #qr(address: string | undefined): TemplateResult {
    if (address === undefined || address.length > MOST_QR_CHARACTERS) {
      const [work, most] = [this.#shared.work, MOST_QR_CHARACTERS];
      const warning =
        address === undefined
          ? say('share-qr-no-link', { work, length: MOST_LINK_BYTES, most })
          : say('share-qr-too-long', { work, length: address.length, most });
      return html`<p class="warning">${warning}</p>`;
    }
    const enlarge = (): void => {
      this.#enlarged = !this.#enlarged;
      this.#render();
    };
    const dense = address.length > MOST_DISTANT_CHARACTERS && !this.#enlarged;
    return html`${qrCode(address)}
      <button type="button" @click=${enlarge}>${this.#enlarged ? say('share-qr-back') : say('share-qr-fill')}</button>
      ${dense ? html`<p class="warning">${say('share-qr-dense')}</p>` : nothing}`;
  }

  #address(site: URL, address: string | undefined): TemplateResult {
    const field =
      address === undefined
        ? html`<p class="warning">${say('share-link-too-large', { work: this.#shared.work, most: MOST_LINK_BYTES })}</p>`
        : html`<div class="row">
            <input type="url" id="share-link" aria-label=${say('share-link')} readonly .value=${address} @focus=${selectAll} />
            ${this.#copyButton('share-link', say('share-copy-link'), address)}
          </div>`;
    return html`<h3>${this.#shared.headings.link}</h3>
      ${field}
      ${this.#shared.hasProgram ? html`<p class="note">${say('share-holds-program')}</p>` : nothing}
      ${words().speech.accepted() ? html`<p class="note">${say('share-without-messages')}</p>` : nothing}
      ${this.#copyOutcome('share-link', address)} ${isLocal(ownSite()) ? publicAddressField(site) : nothing}`;
  }

  #embed(site: URL): TemplateResult {
    const { title, element, headings, settings, canPlay } = this.#shared;
    const most = this.#framed ? MOST_LINK_BYTES : MOST_SNIPPET_BYTES;
    const link = this.#shared.link(most)?.concat(this.#autoplay ? '&autoplay=on' : '');
    const snippet =
      link &&
      (this.#framed ? frameSnippet(site, link, title) : scriptSnippet(site, withMessages(element ?? tag(link))));
    const form = (label: string, framed: boolean): TemplateResult => {
      const choose = (): void => {
        this.#framed = framed;
      };
      return html`<label><input type="radio" name="form" .checked=${this.#framed === framed} @change=${choose} />${label}</label>`;
    };
    const play = (): void => {
      this.#autoplay = !this.#autoplay;
    };
    return html`<h3>${headings.embed}</h3>
      <div class="row" role="radiogroup" aria-label=${say('share-form')}>
        ${form(say('share-form-script'), false)} ${form(say('share-form-frame'), true)}
      </div>
      ${
        snippet
          ? html`<textarea id="share-snippet" aria-label=${say('share-snippet')} rows="3" readonly .value=${snippet} @focus=${selectAll}></textarea>
            <div class="row">
              <p class="note">${withCode(this.#needs(site))}</p>
              ${this.#copyButton('share-snippet', say('share-copy-snippet'), snippet)}
            </div>`
          : html`<p class="warning">${say('share-snippet-too-large', { work: this.#shared.work, most })}</p>`
      }
      ${this.#copyOutcome('share-snippet', snippet)}
      ${
        settings
          ? html`<details>
              <summary>${say('share-settings')}</summary>
              <div class="row">
                ${settings()}
                ${canPlay ? html`<label><input type="checkbox" @change=${play} />${say('share-autoplay')}</label>` : nothing}
              </div>
            </details>`
          : nothing
      }`;
  }

  #needs(site: URL): string {
    const { hasProgram } = this.#shared;
    if (!isLocal(site)) return say(hasProgram ? 'share-paste-with-parts' : 'share-paste');
    if (this.#framed) return say(hasProgram ? 'share-put-copy-with-parts' : 'share-put-copy');
    return say(hasProgram ? 'share-put-script-with-parts' : 'share-put-script');
  }

  #copyButton(id: string, label: string, text: string): TemplateResult {
    const press = async (): Promise<void> => {
      const allowed = await copy(text);
      this.#copied = { id, text, allowed };
      this.#render();
      if (!allowed) document.getElementById(id)?.focus();
    };
    const done = this.#copied?.allowed && this.#copied.text === text;
    return html`<button type="button" class=${id === 'share-link' ? 'primary' : ''} @click=${press}>
      ${done ? html`<span aria-hidden="true">✓</span>` : nothing}${label}
    </button>`;
  }

  #copyOutcome(id: string, text: string | undefined): TemplateResult {
    const copied = this.#copied?.id === id && this.#copied.text === text ? this.#copied : undefined;
    const refusal = say('share-no-clipboard');
    return html`<p role="status" class=${copied?.allowed === false ? 'warning' : 'unseen'}>
      ${copied ? (copied.allowed ? say('copied') : refusal) : nothing}
    </p>`;
  }
}

function selectAll(event: Event): void {
  (event.target as HTMLInputElement | HTMLTextAreaElement).select();
}

function publicAddressField(site: URL): TemplateResult {
  const type = (event: Event): void => {
    publicAddress = entered(event).trim();
  };
  const invalid = publicAddress !== '' && !typedSite(publicAddress);
  let advice = say('share-site-set');
  if (invalid) advice = say('share-site-invalid');
  else if (isLocal(site)) advice = say(isOnWeb(site) ? 'share-site-local-server' : 'share-site-local-file');
  return html`<p id="share-advice" role="status" class=${isLocal(site) ? 'warning' : 'note'}>${advice}</p>
    <div class="row">
      <label for="share-site">${say('share-site')}</label>
      <input type="url" id="share-site" placeholder="https://example.edu/queens/" aria-describedby="share-advice"
        aria-invalid=${invalid} value=${publicAddress} @input=${type} />
    </div>`;
}
