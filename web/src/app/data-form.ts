import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { faultOf } from '../engine/refusal';
import { loadGame } from '../games';
import { define, Part } from '../kit/part';
import { icon } from '../look/icons';
import { backupText, importText } from '../storage/backup';
import { download, readTextFile } from '../storage/files';
import { RecordRefusal } from '../storage/game-files';
import type { Texts } from '../texts/texts';

/** Exports everything that the browser keeps, and imports it or the record of one game. */
export class DataForm extends Part {
  static override properties: PropertyDeclarations = { message: { state: true } };

  declare texts: Texts;
  declare imported: () => void;
  declare private message: string | undefined;

  /** An illegal move is explained in its own game's words. */
  private async explain(thrown: unknown): Promise<string> {
    const game = thrown instanceof RecordRefusal ? thrown.game : null;
    const { texts } = game ? await loadGame(game, this.texts.language) : this;
    return texts.explain(faultOf(thrown));
  }

  private async import(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { count, leftOut } = await importText(await readTextFile(file));
      const reason = leftOut ? await this.explain(leftOut) : '';
      this.message = `${this.texts.t('ui.data.imported', { count })} ${reason}`.trim();
      this.imported();
    } catch (thrown) {
      const reason = await this.explain(thrown);
      this.message = this.texts.t('ui.data.refused', { file: file.name, reason });
    }
    input.value = '';
  }

  protected override render(): TemplateResult {
    const { t } = this.texts;
    return html`<fieldset>
      <legend>${t('ui.data')}</legend>
      <div class="stack">
        <p class="soft">${t('ui.data.about')}</p>
        <div class="menu">
          <button class="button" @click=${() => download('backup', backupText())}>
            ${icon('download')}${t('ui.data.export')}
          </button>
          <button class="button" @click=${() => this.querySelector('input')?.click()}>
            ${icon('upload')}${t('ui.data.import')}
          </button>
        </div>
        <input
          type="file"
          hidden
          @change=${(event: Event) => this.import(event.target as HTMLInputElement)}
        />
        <p class="message" role="alert">${this.message ?? nothing}</p>
      </div>
    </fieldset>`;
  }

  protected override updated(): void {
    this.querySelector('.message:not(:empty)')?.scrollIntoView({ block: 'nearest' });
  }
}

define('ply-data', DataForm);
