import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Engine } from '../engine/engine';
import { errorInfoOf } from '../engine/errors';
import { gameFormats, type MatchRecord } from '../engine/protocol';
import { alertBox, chipsField } from '../kit/fields';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { download } from '../storage/downloads';
import { warningLines } from '../texts/warnings';
import { fileOf, STUDY_FILE } from './chapters';

/** Downloads a chapter or a whole study, and says beforehand what the format would leave out. */
export class ExportForm extends LightElement {
  static override properties: PropertyDeclarations = {
    format: { state: true },
    isWhole: { state: true },
    file: { state: true },
  };

  declare game: Game;
  declare engine: Engine;
  declare chapter: MatchRecord;
  /** Reads all chapters. It is undefined if there is only the one. */
  declare readAll: (() => Promise<MatchRecord[]>) | undefined;
  declare private format: string | undefined;
  declare private isWhole: boolean | undefined;
  /** The file for the choices that are made. It has no text if it cannot be written. */
  declare private file: { text?: string; messages: string[] } | undefined;

  private get formats(): string[] {
    return [...gameFormats(this.game.info), STUDY_FILE];
  }

  private async write(format: string, isWhole: boolean): Promise<void> {
    const { texts } = this.game;
    this.format = format;
    this.isWhole = isWhole;
    this.file = undefined;
    let file: typeof this.file | { text?: string; messages: string[] };
    try {
      const chapters = (isWhole ? await this.readAll?.() : undefined) ?? [this.chapter];
      const { text, leftOut } = fileOf(this.engine, chapters, format);
      file = { text, messages: warningLines(texts, leftOut) };
    } catch (thrown) {
      file = { messages: [texts.explain(errorInfoOf(thrown))] };
    }
    if (this.format === format && this.isWhole === isWhole) this.file = file;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) void this.write(this.formats[0] ?? STUDY_FILE, true);
  }

  protected override render(): TemplateResult {
    const { t } = this.game.texts;
    const { format = STUDY_FILE, isWhole = true, file } = this;
    const parts = [
      { value: true, label: t('ui.export.study') },
      { value: false, label: t('ui.export.chapter') },
    ];
    const formats = this.formats.map((value) => ({
      value,
      label: value === STUDY_FILE ? t('ui.export.study_file') : value.toUpperCase(),
    }));
    const choosePart = (value: boolean) => void this.write(format, value);
    const chooseFormat = (value: string) => void this.write(value, isWhole);
    const save = () => file?.text && download(`${this.game.info.id}-study`, file.text, format);
    return html`<div class="stack">
      ${this.readAll ? chipsField('export-part', t('ui.export.part'), parts, isWhole, choosePart) : nothing}
      ${chipsField('export-format', t('ui.export.format'), formats, format, chooseFormat)}
      ${alertBox(file?.messages ?? [])}
      ${file?.messages.length === 0 ? html`<p class="soft">${t('ui.export.complete')}</p>` : nothing}
      <button class="button primary" aria-disabled=${!file?.text} @click=${save}>
        ${icon('download')}${t('ui.export.download')}
      </button>
    </div>`;
  }
}

define('ply-export-form', ExportForm);
