import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { errorInfoOf } from '../engine/errors';
import { loadGame } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { encodingField, encodingWarnings } from '../sheets/encoding-field';
import { alertBox } from '../kit/fields';
import { backupText } from '../storage/backup';
import { download } from '../storage/downloads';
import { RecordError } from '../storage/game-files';
import { importText, readFileToImport, type Imported } from '../storage/importing';
import { removeSave } from '../storage/saves';
import { store } from '../storage/store';
import type { Texts } from '../texts/texts';
import { warningLines } from '../texts/warnings';

/** The last import, in words. */
interface Report extends Pick<Imported, 'added' | 'offer'> {
  file: File;
  /** Empty unless the person chose one. */
  encoding: string;
  /** Why the file's letters may be wrong. */
  doubts: string[];
  /** The errors, and then the warnings. */
  remarks: string[];
}

/** Exports everything that the browser keeps, and imports it or a file of games. */
export class DataForm extends LightElement {
  static override properties: PropertyDeclarations = { report: { state: true } };

  declare texts: Texts;
  declare imported: () => void;
  declare private report: Report | undefined;

  /** One import ends before the next begins, since a later one may have to take it back. */
  private queue = Promise.resolve();

  private async textsOf(game: string): Promise<Texts> {
    return (await loadGame(game, this.texts.language).catch(() => this)).texts;
  }

  /** An illegal move is explained in its own game's words. */
  private async explain(thrown: unknown): Promise<string> {
    const texts = thrown instanceof RecordError ? await this.textsOf(thrown.game) : this.texts;
    return texts.explain(errorInfoOf(thrown));
  }

  private async import(file: File, encoding: string): Promise<void> {
    const report: Report = { file, encoding, added: null, doubts: [], remarks: [] };
    try {
      const decoded = await readFileToImport(file, encoding);
      report.doubts = encodingWarnings(this.texts, decoded);
      const { added, offer, errors, warnings } = await importText(decoded.text);
      const remarks = await Promise.all(errors.map((error) => this.explain(error)));
      if (warnings)
        remarks.push(...warningLines(await this.textsOf(warnings.game), warnings.faults));
      this.report = { ...report, added, offer, remarks };
    } catch (thrown) {
      this.report = { ...report, remarks: [await this.explain(thrown)] };
    }
  }

  private enqueue(change: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(change).then(() => this.imported()));
  }

  private async onFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await this.enqueue(() => this.import(file, ''));
    input.value = '';
  }

  /** The games that the last reading added would stay beside the new ones with garbled names. */
  private async readAgain(encoding: string): Promise<void> {
    if (!this.report) return;
    this.report.added?.forEach(removeSave);
    await this.import(this.report.file, encoding);
  }

  private async acceptOffer(): Promise<void> {
    const { report } = this;
    if (!report?.offer) return;
    const added = [...(report.added ?? []), ...(await report.offer.accept())];
    this.report = { ...report, added, offer: undefined };
    // The button that had the focus is about to go.
    this.querySelector<HTMLElement>('.import')?.focus({ preventScroll: true });
  }

  private get messages(): string[] {
    if (!this.report) return [];
    const { t } = this.texts;
    const { file, added, doubts, remarks } = this.report;
    if (!added) {
      const [reason = '', ...more] = remarks;
      return [t('ui.data.refused', { file: file.name, reason }), ...more, ...doubts];
    }
    const unsaved = store.isDurable ? [] : [t('ui.unsaved')];
    return [t('ui.data.imported', { count: added.length }), ...unsaved, ...remarks, ...doubts];
  }

  private renderChoices({ offer, encoding, doubts }: Report): TemplateResult {
    const { texts } = this;
    const button =
      offer &&
      html`<button class="button" @click=${() => this.enqueue(() => this.acceptOffer())}>
        ${texts.t(`ui.data.${offer.of}`)}
      </button>`;
    const choose = (chosen: string) => void this.enqueue(() => this.readAgain(chosen));
    return html`${button}
    ${encoding || doubts.length > 0 ? encodingField(texts, encoding, choose) : nothing}`;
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
          <button class="button import" @click=${() => this.querySelector('input')?.click()}>
            ${icon('upload')}${t('ui.data.import')}
          </button>
        </div>
        <input
          type="file"
          hidden
          @change=${(event: Event) => this.onFile(event.target as HTMLInputElement)}
        />
        ${alertBox(this.messages)} ${this.report ? this.renderChoices(this.report) : nothing}
      </div>
    </fieldset>`;
  }

  protected override updated(): void {
    if (!this.report) return;
    // As much of the end as fits, but never at the cost of the message's first line.
    for (const selector of ['.stack > :last-child', '.message > p']) {
      this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    }
  }
}

define('ply-data', DataForm);
