import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { copyText } from '../kit/clipboard';
import type { Translate } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { address, isLoopback } from '../board/routes';
import type { Server } from './api';

/** A host often opens the app at a loopback address, so the link then uses the server's own URL. */
function linkTo(id: string, server: Server | null): URL {
  const here = new URL(location.pathname, location.href);
  return new URL(address({ page: 'table', id }), (isLoopback(here) && server?.url) || here);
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

/** Shows a table's link, the link as a QR code, and the table's short code. */
export class ShareView extends LightElement {
  static override properties: PropertyDeclarations = { server: { attribute: false } };

  declare tableId: string;
  declare code: string;
  declare server: Server | null;
  declare t: Translate;

  private isCopied = false;

  private async copy(link: string): Promise<void> {
    this.isCopied = await copyText(link);
    if (!this.isCopied) this.querySelector('input')?.select();
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { t, isCopied } = this;
    const link = linkTo(this.tableId, this.server);
    const url = link.href;
    // The promise rejects when the person cancels the share dialog.
    const send = () => navigator.share({ url }).catch(() => undefined);
    const sendButton = html`<button type="button" class="button" @click=${send}>
      ${icon('share')}${t('ui.share.send')}
    </button>`;
    return html`<div class="share">
      ${qrCode(url, t('ui.share.qr'))}
      <p>${t('ui.share.about')}</p>
      <p>
        <span class="soft">${t('ui.share.code')}</span><b class="code" dir="ltr">${this.code}</b>
      </p>
      <input
        class="entry"
        dir="ltr"
        readonly
        aria-label=${t('ui.share.link')}
        .value=${url}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      <div class="button-row">
        <button
          type="button"
          class="button primary"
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
