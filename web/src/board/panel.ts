// The status line and the toolbar.

import { html, nothing, type TemplateResult } from 'lit';
import { confirmButton } from '../kit/confirm';
import type { Translate } from '../kit/game-ui';
import type { Game } from '../kit/games';
import { icon, type IconName } from '../look/icons';
import type { Status, StatusButton } from './status';

/** A message that replaces the status line's detail for a few seconds. */
export interface Notice {
  text: string;
  button?: StatusButton;
  /** True if the notice is not shown while the status line asks a question. */
  isMinor?: boolean;
}

/** A button or a link in the toolbar. */
export interface Tool {
  icon: IconName;
  label: string;
  /** The click handler of a button, or the address of a link. */
  use: (() => void) | string;
  isDisabled?: boolean;
  /** True if both taps of a double tap count. */
  isRepeatable?: boolean;
  /** A count of unread items, shown on the button. */
  badge?: number;
}

/** A tool whose icon and text have the same name. */
export function namedTool(t: Translate, name: IconName, use: Tool['use'], isEnabled = true): Tool {
  const isRepeatable = name === 'undo' || name === 'redo';
  return { icon: name, label: t(`ui.${name}`), use, isDisabled: !isEnabled, isRepeatable };
}

/** The Summary button for the end of a game, or nothing if the game has no summary. */
export function summaryButtons({ ui, texts }: Game, use: () => void): StatusButton[] {
  return ui.summary ? [{ label: texts.t('ui.summary'), use, icon: 'chart' }] : [];
}

function statusButton(t: Translate, spec: StatusButton): TemplateResult {
  const { label, use, title, question, isPrimary, icon: name, classes = '' } = spec;
  const button = (press: () => void) =>
    html`<button
      class="button ${isPrimary ? 'primary' : ''} ${name ? 'with-icon' : ''} ${classes}"
      title=${title ?? nothing}
      @click=${press}
    >
      ${name ? html`${icon(name)}<span>${label}</span>` : label}
    </button>`;
  return question ? confirmButton(t, { question, button, act: use }) : button(use);
}

export function statusLine(
  t: Translate,
  { headline, detail, buttons = [], isEnded, isUrgent, isQuestion }: Status,
  mark: TemplateResult | null,
  latest: Notice | null,
): TemplateResult {
  const notice = isQuestion && latest?.isMinor ? null : latest;
  // Answers are shown only beside their question.
  const hidesButtons = isQuestion ? notice : notice?.button && !isEnded;
  const own = hidesButtons ? [] : buttons;
  const all = [...(notice?.button ? [notice.button] : []), ...own];
  const row = html`<div class="offers ${isEnded ? '' : 'actions'}">
    ${all.map((one) => statusButton(t, one))}
  </div>`;
  return html`<div class="status paper ${isEnded ? 'ended' : ''}">
    ${mark ? html`<span class="mark">${mark}</span>` : nothing}
    <p>
      <bdi class="headline">${headline}</bdi>
      <span class="detail ${notice || isUrgent ? 'notice' : ''}">${notice?.text ?? detail}</span>
    </p>
    ${all.length > 0 ? row : nothing}
  </div>`;
}

/** A disabled button stays in the tab order, so that the focus is never lost. */
function toolButton(tool: Tool): TemplateResult {
  const { icon: name, label, use, isDisabled = false, isRepeatable, badge } = tool;
  const face = html`${icon(name)}<span class="label">${label}</span>`;
  if (typeof use === 'string') return html`<a class="button plain" href=${use}>${face}</a>`;
  return html`<button
    class="button plain"
    data-tool=${name}
    data-repeatable=${isRepeatable ? name : nothing}
    aria-disabled=${isDisabled}
    @click=${isDisabled ? nothing : use}
  >
    ${face}${badge ? html`<span class="badge">${badge}</span>` : nothing}
  </button>`;
}

export function toolbar(tools: Tool[]): TemplateResult {
  return html`<div class="toolbar paper">${tools.map(toolButton)}</div>`;
}
