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

/** The outcome of the last import, to show to the person. */
interface Report extends Pick<Imported, 'added' | 'offer'> {
  file: File;
  /** The encoding that the person chose, or empty. */
  encoding: string;
  /** Warnings that the file may have been decoded wrongly. */
  encodingNotes: string[];
  /** The errors, and then the warnings. */
  problems: string[];
}

/** Exports everything that the browser keeps, and imports it or a file of games. */
export class DataForm extends LightElement {
  static override properties: PropertyDeclarations = { report: { state: true } };

  declare texts: Texts;
  declare onImport: () => void;
  declare private report: Report | undefined;

  /** Imports run one at a time, because a later one may have to remove what an earlier one added. */
  private queue = Promise.resolve();

  private async textsOf(game: string): Promise<Texts> {
    return (await loadGame(game, this.texts.language).catch(() => this)).texts;
  }

  /** An illegal move is explained with the texts of its own game. */
  private async explain(thrown: unknown): Promise<string> {
    const texts = thrown instanceof RecordError ? await this.textsOf(thrown.game) : this.texts;
    return texts.explain(errorInfoOf(thrown));
  }

  private async import(file: File, encoding: string): Promise<void> {
    const report: Report = { file, encoding, added: null, encodingNotes: [], problems: [] };
    try {
      const decoded = await readFileToImport(file, encoding);
      report.encodingNotes = encodingWarnings(this.texts, decoded);
      const { added, offer, errors, warnings } = await importText(decoded.text);
      const problems = await Promise.all(errors.map((error) => this.explain(error)));
      if (warnings)
        problems.push(...warningLines(await this.textsOf(warnings.game), warnings.list));
      this.report = { ...report, added, offer, problems };
    } catch (thrown) {
      this.report = { ...report, problems: [await this.explain(thrown)] };
    }
  }

  private enqueue(change: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(change).then(() => this.onImport()));
  }

  private async onFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await this.enqueue(() => this.import(file, ''));
    input.value = '';
  }

  /** Reads the file in another encoding. The games from the last reading are removed first. */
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
    // The button that had the focus is about to be removed.
    this.querySelector<HTMLElement>('.import')?.focus({ preventScroll: true });
  }

  private get messages(): string[] {
    if (!this.report) return [];
    const { t } = this.texts;
    const { file, added, encodingNotes, problems } = this.report;
    if (!added) {
      const [reason = '', ...more] = problems;
      return [t('ui.data.refused', { file: file.name, reason }), ...more, ...encodingNotes];
    }
    const unsaved = store.isDurable ? [] : [t('ui.unsaved')];
    return [
      t('ui.data.imported', { count: added.length }),
      ...unsaved,
      ...problems,
      ...encodingNotes,
    ];
  }

  private renderChoices({ offer, encoding, encodingNotes }: Report): TemplateResult {
    const { texts } = this;
    const button =
      offer &&
      html`<button class="button" @click=${() => this.enqueue(() => this.acceptOffer())}>
        ${texts.t(`ui.data.${offer.of}`)}
      </button>`;
    const choose = (chosen: string) => void this.enqueue(() => this.readAgain(chosen));
    return html`${button}
    ${encoding || encodingNotes.length > 0 ? encodingField(texts, encoding, choose) : nothing}`;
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
    // Scrolls to the end of the form, and then back if that hid the message's first line.
    for (const selector of ['.stack > :last-child', '.message > p']) {
      this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    }
  }
}

define('ply-data', DataForm);
