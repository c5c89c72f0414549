import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { copyText } from '../kit/clipboard';
import type { Translate } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { isLoopback } from '../board/routes';
import type { Server } from './api';
import type { Membership } from './memberships';
import { seatAddress } from './seat-link';

/** A host often opens the app at a loopback address, so the link then uses the server's own URL. */
function linkTo(hash: string, server: Server | null): URL {
  const here = new URL(location.pathname, location.href);
  return new URL(hash, (isLoopback(here) && server?.url) || here);
}

function qrCode(text: string, label: string): TemplateResult {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${modules.join('')} />
  </svg>`;
}

const styles = css`
  .share {
    display: grid;
    grid-template-columns: 132px minmax(0, 1fr);
    gap: 8px 14px;
    align-items: center;
  }
  .share > :is(.entry, .button-row, .warning) {
    grid-column: 1 / -1;
  }
  /* A camera needs a dark code on a light ground, whatever the theme. */
  .qr {
    grid-row: span 2;
    border-radius: 8px;
    background: #fff;
    fill: #1d140c;
    shape-rendering: crispEdges;
  }
  .code {
    display: block;
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.05em;
    user-select: all;
  }
  .share .entry {
    color: var(--_soft-ink);
    font-size: 0.875em;
    text-overflow: ellipsis;
  }
`;

/** Shows a link, with its QR code and a button that copies it. */
export class ShareView extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    server: { attribute: false },
    hash: { attribute: false },
    isSecondary: { attribute: false },
  };

  /** The link's address within the app. */
  declare hash: string;
  /** The table's short code, or undefined if the link leads to a seat. */
  declare code: string | undefined;
  declare server: Server | null;
  /** True if sending the link is no longer the next step. */
  declare isSecondary: boolean | undefined;
  declare t: Translate;

  private isCopied = false;

  private async copy(link: string): Promise<void> {
    this.isCopied = await copyText(link);
    if (!this.isCopied) this.querySelector('input')?.select();
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { t, isCopied } = this;
    const link = linkTo(this.hash, this.server);
    const url = link.href;
    // The promise rejects when the person cancels the share dialog.
    const send = () => navigator.share({ url }).catch(() => undefined);
    const sendButton = html`<button type="button" class="button" @click=${send}>
      ${icon('share')}${t('ui.share.send')}
    </button>`;
    const aboutTable = html`<p>${t('ui.share.about')}</p>
      <p>
        <span class="soft">${t('ui.share.code')}</span><b class="code" dir="ltr">${this.code}</b>
      </p>`;
    const aboutSeat = html`<p>${t('ui.seat.about')}</p>
      <p><b>${t('ui.seat.warning')}</b></p>`;
    return html`<div class="share">
      ${qrCode(url, t('ui.share.qr'))} ${this.code === undefined ? aboutSeat : aboutTable}
      <input
        class="entry"
        dir="ltr"
        readonly
        aria-label=${t(this.code === undefined ? 'ui.seat.link' : 'ui.share.link')}
        .value=${url}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      <div class="button-row">
        <button
          type="button"
          class="button ${this.isSecondary ? '' : 'primary'}"
          aria-live="polite"
          @click=${() => this.copy(url)}
        >
          ${icon(isCopied ? 'tick' : 'copy')}${t(isCopied ? 'ui.share.copied' : 'ui.share.copy')}
        </button>
        ${'share' in navigator ? sendButton : nothing}
      </div>
      ${isLoopback(link) ? html`<p class="soft warning">${t('ui.share.loopback')}</p>` : nothing}
    </div>`;
  }
}

define('ply-share', ShareView);

/** The link that carries the person's seat to another device. */
export function seatLinkView(
  t: Translate,
  id: string,
  membership: Membership,
  server: Server | null,
): TemplateResult {
  const hash = seatAddress(id, membership);
  return html`<ply-share .hash=${hash} .t=${t} .server=${server}></ply-share>`;
}
