// The status line and the toolbar.

import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../look/icons';
import type { Offer, Status } from './status';

/** A few words in the status line, perhaps with something to do about them. */
export interface Notice {
  text: string;
  offer?: Offer;
}

export interface Tool {
  icon: IconName;
  label: string;
  /** What it does, or the address that it leads to. */
  use: (() => void) | string;
  isOff?: boolean;
  /** How many things are new behind it. */
  news?: number;
}

function offerButton({ label, accept, title, isPrimary, icon: name }: Offer): TemplateResult {
  return html`<button
    class="button ${isPrimary ? 'primary' : ''} ${name ? 'with-icon' : ''}"
    title=${title ?? nothing}
    @click=${accept}
  >
    ${name ? html`${icon(name)}<span>${label}</span>` : label}
  </button>`;
}

export function statusLine(
  { headline, detail, offers = [], isEnded, isUrgent }: Status,
  mark: TemplateResult | null,
  notice: Notice | null,
): TemplateResult {
  const own = isEnded || !notice?.offer ? offers : [];
  const all = [...(notice?.offer ? [notice.offer] : []), ...own];
  const buttons = html`<div class="offers ${isEnded ? '' : 'actions'}">
    ${all.map(offerButton)}
  </div>`;
  return html`<div class="status paper ${isEnded ? 'ended' : ''}">
    ${mark ? html`<span class="mark">${mark}</span>` : nothing}
    <p>
      <bdi class="headline">${headline}</bdi>
      <span class="detail ${notice || isUrgent ? 'notice' : ''}">${notice?.text ?? detail}</span>
    </p>
    ${all.length > 0 ? buttons : nothing}
  </div>`;
}

/** A button that is off keeps its place in the tab order, so that the focus is never lost. */
function toolButton({ icon: name, label, use, isOff = false, news }: Tool): TemplateResult {
  const face = html`${icon(name)}<span>${label}</span>`;
  if (typeof use === 'string') return html`<a class="button plain" href=${use}>${face}</a>`;
  return html`<button
    class="button plain"
    data-tool=${name}
    aria-disabled=${isOff}
    @click=${isOff ? nothing : use}
  >
    ${face}${news ? html`<span class="badge">${news}</span>` : nothing}
  </button>`;
}

export function toolbar(tools: Tool[]): TemplateResult {
  return html`<div class="toolbar paper">${tools.map(toolButton)}</div>`;
}
