import { html, nothing, type TemplateResult } from 'lit';
import type { Block, Item } from '../../generated/queens_web';
import type { Session } from '../session';
import type { Stage } from '../stage';
import { controls } from './controls';
import { keptInView } from './in-view';
import { prose } from './prose';
import { vars } from './vars';

/** These take the room of two letters. */
const WIDE = /[\u2e80-\u9fff\uff00-\uff60]/g;

export function block(stage: Stage, block: Block): TemplateResult | HTMLElement {
  const { session } = stage;
  switch (block.kind) {
    case 'text':
    case 'heading':
      return html`<p class=${block.kind} data-tone=${block.tone}>${prose(session.view, block.text)}</p>`;
    case 'quotation':
      return html`<p class="text" data-tone="ink" lang=${session.authorsLanguage || nothing}>${block.text}</p>`;
    case 'rows':
      return html`<dl>${block.rows.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
    case 'code':
      return code(block.lines, block.current);
    case 'list':
    case 'choices':
    case 'chips': {
      const lang = block.kind === 'choices' ? session.authorsLanguage : '';
      return html`<ul class=${block.kind}>${block.items.map((each) => item(session, each, lang))}</ul>`;
    }
    case 'controls':
      return html`<div class="controls">${controls(session, block.controls)}</div>`;
    case 'editor':
      return stage.editor(block);
    case 'progress':
      return html`<label class="progress">${block.label}<progress max="1" value=${block.fraction ?? nothing}></progress></label>`;
  }
}

function code(lines: string[], current: number | null): TemplateResult {
  const line = (text: string, index: number): TemplateResult =>
    html`<div aria-current=${index === current ? 'step' : nothing} ${keptInView(index === current)}
      ${vars({ indent: text.length - text.trimStart().length })}>${text || ' '}</div>`;
  const letters = Math.max(...lines.map((text) => text.length + (text.match(WIDE)?.length ?? 0)));
  return html`<div class="code" ${vars({ letters, lines: lines.length })}>${lines.map(line)}</div>`;
}

function item(session: Session, { text, detail, tone, active, action }: Item, lang: string): TemplateResult {
  const words = html`<span lang=${lang || nothing}>${text}</span>${detail ? html` <span class="detail">${detail}</span>` : nothing}`;
  const point = (): void =>
    session.run((engine) => {
      if (action) engine.point_action(action);
    });
  const away = (): void => session.run((engine) => engine.point_away());
  const body = action
    ? html`<button type="button" class="item" @click=${() => session.act(action)} @pointerenter=${point} @focus=${point}
        @pointerleave=${(event: PointerEvent) => event.pointerType === 'touch' || away()} @blur=${away}>${words}</button>`
    : html`<div class="item">${words}</div>`;
  return html`<li data-tone=${tone} aria-current=${active ? 'true' : nothing} ${keptInView(active)}>${body}</li>`;
}
