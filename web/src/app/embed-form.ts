import { css, html, nothing, type TemplateResult } from 'lit';
import '../sheets/picture';
import { fetchBytes } from '../engine/module-bytes';
import type { Game } from '../kit/games';
import { copyText } from '../kit/clipboard';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { isLoopback } from '../board/routes';
import { chipsField, switchField } from '../kit/fields';
import type { SheetContent } from '../kit/board';
import { downloadAs } from '../storage/downloads';
import type { ClientTable } from '../table/table';
import { attributesOf, frameCode, pageText, tagCode } from './embedding';

const METHODS = ['tag', 'frame', 'file'] as const;

/** The Embed sheet: gives the current game as code for another page, or as a file. */
export class EmbedForm extends LightElement {
  static override styles = [
    css`
      ply-embed ply-picture {
        width: 9em;
        margin-inline: auto;
      }
      /* The sheet keeps its height for every method, so the choices do not move. */
      @container table (min-height: 560px) {
        ply-embed .stack {
          display: flex;
          flex-direction: column;
          min-height: 27.5em;
        }
        ply-embed .primary {
          margin-top: auto;
        }
      }
      .embed-code.entry {
        width: 100%;
        height: 8.5em;
        padding: 8px 10px;
        background: var(--_shade);
        font:
          0.8125em/1.45 ui-monospace,
          Menlo,
          Consolas,
          'Liberation Mono',
          monospace;
        word-break: break-all;
        resize: none;
      }
    `,
  ];

  declare game: Game;
  declare table: ClientTable;
  declare plies: number;
  declare hasServer: boolean;

  private method: (typeof METHODS)[number] = 'tag';
  private keepsMoves = false;
  private isCopied = false;
  private message = '';

  private get attributesOfBoard() {
    return attributesOf(this.game.info, this.table, this.keepsMoves ? this.plies : 0);
  }

  private change(choose: () => void): void {
    choose();
    this.isCopied = false;
    this.message = '';
    this.requestUpdate();
  }

  private async copy(code: string): Promise<void> {
    this.isCopied = await copyText(code);
    if (!this.isCopied) this.querySelector('textarea')?.select();
    this.requestUpdate();
  }

  private async download(): Promise<void> {
    const { info, texts } = this.game;
    try {
      const template = new TextDecoder().decode(await fetchBytes(`pages/${info.id}.template`));
      downloadAs(`${info.id}.html`, pageText(template, this.attributesOfBoard, texts), 'text/html');
      this.message = '';
    } catch {
      this.message = texts.explain({ code: 'not_downloaded', values: {} });
    }
    this.requestUpdate();
  }

  private renderCode(): TemplateResult {
    const { t } = this.game.texts;
    const { attributesOfBoard: attributes, isCopied } = this;
    const site = new URL('.', location.href);
    const code =
      this.method === 'tag' ? tagCode(site, attributes) : frameCode(site, attributes, t('name'));
    const needsHeader = this.method === 'tag' && !this.hasServer && 'ui.embed.header';
    const caution = isLoopback(site) ? 'ui.embed.loopback' : needsHeader;
    return html`<textarea
        class="entry embed-code"
        dir="ltr"
        readonly
        aria-label=${t('ui.embed.code')}
        .value=${code}
      ></textarea>
      ${caution ? html`<p class="soft">${t(caution)}</p>` : nothing}
      <button class="button primary" aria-live="polite" @click=${() => this.copy(code)}>
        ${icon(isCopied ? 'tick' : 'copy')}${t(isCopied ? 'ui.share.copied' : 'ui.embed.copy')}
      </button>`;
  }

  private renderFile(): TemplateResult {
    const { game, table } = this;
    const picture = { setup: table.setup, position: table.look(this.keepsMoves ? this.plies : 0) };
    return html`<ply-picture .game=${game} .picture=${picture}></ply-picture>
      <p class="message" role="alert">${this.message || nothing}</p>
      <button class="button primary" @click=${() => this.download()}>
        ${icon('download')}${this.game.texts.t('ui.embed.download')}
      </button>`;
  }

  protected override render(): TemplateResult {
    const { t } = this.game.texts;
    const { method, plies } = this;
    const methods = METHODS.map((value) => ({ value, label: t(`ui.embed.${value}`) }));
    const position = switchField(t('ui.embed.position'), this.keepsMoves, (isOn) =>
      this.change(() => (this.keepsMoves = isOn)),
    );
    return html`<div class="stack">
      ${chipsField('way', t('ui.embed.way'), methods, method, (to) => this.change(() => (this.method = to)))}
      <p class="soft">${t(`ui.embed.${method}.about`)}</p>
      ${plies > 0 && !this.table.look(plies).result ? position : nothing}
      ${method === 'file' ? this.renderFile() : this.renderCode()}
    </div>`;
  }
}

define('ply-embed', EmbedForm);

export function embedSheet(
  game: Game,
  table: ClientTable,
  plies: number,
  hasServer: boolean,
): SheetContent {
  const body = html`<ply-embed
    .game=${game}
    .table=${table}
    .plies=${plies}
    .hasServer=${hasServer}
  ></ply-embed>`;
  return { title: game.texts.t('ui.embed'), body };
}
