/** The forms in which a tour travels, beyond the link and the snippet that the Share dialog makes of it. */

import { html, render, type TemplateResult } from 'lit';
import { save } from '../../element/files';
import { entered } from '../../element/forms';
import type { Format, Outline, TourDraft } from '../../generated/queens_web';
import { loadParts, PARTS_MEGABYTES, site } from '../copy';
import type { Shared } from '../share';
import { withAttribute } from '../snippets';
import { say, words } from '../words';
import { savePages } from './paper';
import { coursePackage } from './scorm';

/** A tour's captions are in the teacher's language, and the words around them should be too. */
const language = (): string | undefined => (words().tag.startsWith('en') ? undefined : words().tag);

function linkOf(draft: TourDraft): string {
  const tag = language();
  return tag ? `${draft.link()}&lang=${tag}` : draft.link();
}

export function sharedTour(draft: TourDraft, outline: Outline): Shared {
  const [link, tag] = [linkOf(draft), language()];
  return {
    link: (mostBytes) => (link.length <= mostBytes ? link : undefined),
    element: tag ? withAttribute(draft.markup(), 'lang', tag) : draft.markup(),
    headings: { link: say('hand-out-link'), embed: say('hand-out-embed') },
    title: outline.title || say('hand-out-untitled'),
    work: 'tour',
    hasProgram: outline.hasProgram,
    canPlay: false,
    files: new Files(draft, outline).root,
  };
}

/** A name that every file system and every platform takes. */
export function fileName(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['queens', 'tour'];
  return words.join('-').slice(0, 60);
}

class Files {
  readonly root = document.createElement('section');
  #draft: TourDraft;
  #outline: Outline;
  #name: string;
  #paper = { variants: '1', seed: '1' };
  #isBusy = false;
  #outcome = { text: '', isFailure: false };

  constructor(draft: TourDraft, outline: Outline) {
    this.#draft = draft;
    this.#outline = outline;
    this.#name = fileName(outline.title);
    this.root.className = 'stack';
    this.#render();
  }

  #render(): void {
    const button = (label: string, make: () => Promise<string>): TemplateResult =>
      html`<button type="button" aria-disabled=${this.#isBusy} @click=${() => this.#make(make)}>${label}</button>`;
    const pages = (label: string, format: Format): TemplateResult => {
      const request = () => ({ format, seed: this.#paper.seed, ...(format !== 'handout' && this.#paper) });
      return button(label, () => savePages(this.#draft, request(), this.#name));
    };
    const number = (label: string, key: 'variants' | 'seed'): TemplateResult => {
      const type = (event: Event): void => {
        this.#paper[key] = entered(event);
      };
      return html`<label>${label}<input type="text" inputmode="numeric" size="4" value=${this.#paper[key]} @input=${type} /></label>`;
    };
    const { text, isFailure } = this.#outcome;
    render(
      html`<h3>${say('hand-out-files')}</h3>
        <div class="row">
          ${button(say('hand-out-file'), async () => this.#save('json', this.#draft.file(), 'application/json'))}
          ${button(say('hand-out-page'), async () => this.#save('html', await this.#page(), 'text/html'))}
          ${button(say('hand-out-course'), () => this.#course())}
        </div>
        <p class="note">
          ${words().sentences(say('hand-out-marks'), this.#outline.hasProgram ? say('hand-out-parts', { megabytes: PARTS_MEGABYTES }) : '')}
        </p>
        <h3>${say('hand-out-paper')}</h3>
        <div class="row">
          ${pages(say('handout'), 'handout')} ${pages(say('worksheet'), 'worksheet')} ${pages(say('key'), 'key')}
          ${number(say('variants'), 'variants')} ${number(say('seed'), 'seed')}
        </div>
        <p role="status" class=${isFailure ? 'warning' : 'note'}>${text}</p>`,
      this.root,
    );
  }

  async #make(make: () => Promise<string>): Promise<void> {
    if (this.#isBusy) return;
    this.#report(say('hand-out-making'), true);
    try {
      this.#report(say('saved', { name: await make() }), false);
    } catch (error) {
      this.#report(words().sentences(say('hand-out-failed'), words().explain(error)), false, true);
    }
  }

  #report(text: string, isBusy: boolean, isFailure = false): void {
    [this.#outcome, this.#isBusy] = [{ text, isFailure }, isBusy];
    this.#render();
    this.root.querySelector('[role=status]')?.scrollIntoView({ block: 'nearest' });
  }

  #save(extension: string, contents: BlobPart, type: string): string {
    const name = `${this.#name}.${extension}`;
    save(name, contents, type);
    return name;
  }

  async #page(data: { course?: string } = {}): Promise<string> {
    const progress = (fraction: number): void =>
      this.#report(say('hand-out-loading', { percent: Math.round(100 * fraction) }), true);
    return site(this.#outline.hasProgram ? await loadParts(progress) : [], { start: linkOf(this.#draft), ...data });
  }

  async #course(): Promise<string> {
    const page = await this.#page({ course: '' });
    return this.#save(
      'zip',
      coursePackage(this.#outline.title || say('hand-out-untitled'), this.#name, page),
      'application/zip',
    );
  }
}
