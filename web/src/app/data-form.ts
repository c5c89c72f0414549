import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { errorInfoOf } from '../engine/errors';
import { loadGame } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { importSeats } from '../online/memberships';
import { encodingField, encodingWarnings } from '../sheets/encoding-field';
import { alertBox } from '../kit/fields';
import { backupText } from '../storage/backup';
import { download } from '../storage/downloads';
import { RecordError } from '../storage/game-files';
import { askForPersistence, gamesOf } from '../storage/game-stores';
import { importText, readFileToImport, type Imported } from '../storage/importing';
import { currentProfile, profileStore } from '../storage/profiles';
import type { Restored } from '../storage/restoring';
import { changeSettings, settings, settingsFrom } from '../storage/settings';
import { isObject } from '../storage/store';
import type { TextFile } from '../storage/text-files';
import type { Texts } from '../texts/texts';
import { warningLines } from '../texts/warnings';
import { loadLibrary } from './library-menu';
import { profileName } from './profile-label';

/** The outcome of the last import or export. It holds no words, so that it can change its language. */
interface Report extends Omit<Imported, 'errors'> {
  file?: File;
  /** The encoding that the person chose, or empty. */
  encoding: string;
  decoded?: TextFile;
  errors: unknown[];
  newSeats: number;
}

function addSeats({ people }: Restored): number {
  const added = people.map(({ profile, seats }) =>
    seats ? importSeats(seats, profileStore(profile.id)) : 0,
  );
  return added.reduce((sum, count) => sum + count, 0);
}

/** Exports everything that the browser keeps, and imports it or a file of games. */
export class DataForm extends LightElement {
  static override properties: PropertyDeclarations = {
    texts: { attribute: false },
    report: { state: true },
    messages: { state: true },
  };

  declare texts: Texts;
  declare onImport: () => void;
  declare private report: Report | undefined;
  declare private messages: string[] | undefined;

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
    const report: Report = { file, encoding, stored: null, errors: [], newSeats: 0 };
    this.messages = [this.texts.t('ui.open.reading')];
    try {
      report.decoded = await readFileToImport(file, encoding);
      const imported = await importText(report.decoded.text, async (chapters) =>
        (await loadLibrary()).createStudy(chapters),
      );
      this.report = {
        ...report,
        ...imported,
        newSeats: imported.stored ? addSeats(imported.stored) : 0,
      };
    } catch (thrown) {
      this.report = { ...report, errors: [thrown] };
    }
  }

  private enqueue(change: () => Promise<void>): Promise<void> {
    const fail = (thrown: unknown) => {
      const { report = { encoding: '', stored: null, errors: [], newSeats: 0 } } = this;
      this.report = { ...report, errors: [thrown, ...report.errors] };
    };
    const finish = () => {
      if (this.report?.stored) askForPersistence();
      this.onImport();
    };
    return (this.queue = this.queue.then(change).catch(fail).then(finish));
  }

  private async onFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await this.enqueue(() => this.import(file, ''));
    input.value = '';
  }

  private async export(): Promise<void> {
    this.report = this.messages = undefined;
    download('backup', await backupText());
  }

  /** Reads the file in another encoding. The games from the last reading are removed first. */
  private async readAgain(encoding: string): Promise<void> {
    const { file, stored } = this.report ?? {};
    if (!file) return;
    await gamesOf().erase(
      stored?.saves.flatMap(({ kind, save }) => (kind === 'added' ? save : [])) ?? [],
    );
    await this.import(file, encoding);
  }

  private async acceptOffer(): Promise<void> {
    const { report } = this;
    if (!report?.offer) return;
    const more = await report.offer.accept();
    const stored = { ...more, saves: [...(report.stored?.saves ?? []), ...more.saves] };
    this.answer({ stored, offer: undefined, newSeats: addSeats(more) });
  }

  private answer(change: Partial<Report>): void {
    this.report &&= { ...this.report, ...change };
    // The button that had the focus is about to be removed.
    this.querySelector<HTMLElement>('.import')?.focus({ preventScroll: true });
  }

  /** True if the backup that was imported has settings that differ from this device's. */
  private get asksForSettings(): boolean {
    const { stored, settings: given } = this.report ?? {};
    if (!stored || !isObject(given)) return false;
    return JSON.stringify(settingsFrom(given)) !== JSON.stringify(settings());
  }

  private async describe({ file, stored, errors, warnings, decoded, newSeats }: Report) {
    const { t } = this.texts;
    const problems = await Promise.all(errors.map((error) => this.explain(error)));
    if (warnings) problems.push(...warningLines(await this.textsOf(warnings.game), warnings.list));
    if (decoded) problems.push(...encodingWarnings(this.texts, decoded));
    if (!stored) {
      const [reason = '', ...more] = problems;
      return [file ? t('ui.data.refused', { file: file.name, reason }) : reason, ...more];
    }
    const isForOthers = stored.people.some(({ profile }) => profile.id !== currentProfile().id);
    const names = isForOthers ? stored.people.map(({ profile }) => profileName(profile, t)) : [];
    const countOf = (wanted: string) => stored.saves.filter(({ kind }) => kind === wanted).length;
    const unlessNone = (key: string, count: number) => (count > 0 ? [t(key, { count })] : []);
    return [
      t('ui.data.imported', { count: countOf('added') }),
      ...unlessNone('ui.data.extended', countOf('extended')),
      ...unlessNone('ui.data.studies', stored.studies ?? 0),
      ...unlessNone('ui.data.seats', newSeats),
      ...(names.length > 0 ? [t('ui.data.profiles', { names: this.texts.list(names) })] : []),
      ...(gamesOf().savingProblem ? [t('ui.data.unsaved')] : []),
      ...problems,
    ];
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { report, texts } = this;
    if (!report || !(changed.has('report') || changed.has('texts'))) return;
    void this.describe(report).then((messages) => {
      if (this.report === report && this.texts === texts) this.messages = messages;
    });
  }

  private renderSettingsQuestion({ settings: given }: Report): TemplateResult {
    const { t } = this.texts;
    const answer = (isTaken: boolean) => () => {
      if (isTaken) changeSettings(settingsFrom(given));
      this.answer({ settings: undefined });
    };
    return html`<p role="status">${t('ui.data.settings')}</p>
      <div class="menu">
        <button class="button" @click=${answer(false)}>${t('ui.data.settings.keep')}</button>
        <button class="button" @click=${answer(true)}>${t('ui.data.settings.take')}</button>
      </div>`;
  }

  private renderChoices(report: Report): TemplateResult {
    const { texts } = this;
    const { offer, encoding, decoded } = report;
    const button =
      offer &&
      html`<button class="button" @click=${() => this.enqueue(() => this.acceptOffer())}>
        ${texts.t(`ui.data.${offer.of}`)}
      </button>`;
    const choose = (chosen: string) => void this.enqueue(() => this.readAgain(chosen));
    const isInDoubt = encoding || (decoded && encodingWarnings(texts, decoded).length > 0);
    return html`${button} ${this.asksForSettings ? this.renderSettingsQuestion(report) : nothing}
    ${isInDoubt ? encodingField(texts, encoding, choose) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { t } = this.texts;
    return html`<fieldset>
      <legend>${t('ui.data')}</legend>
      <div class="stack">
        <p class="soft">${t('ui.data.about')}</p>
        <div class="menu">
          <button class="button" @click=${() => this.enqueue(() => this.export())}>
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
        ${alertBox(this.messages ?? [])} ${this.report ? this.renderChoices(this.report) : nothing}
      </div>
    </fieldset>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('messages') || !this.messages) return;
    // Scrolls to the end of the form, and then back if that hid the message's first line.
    for (const selector of ['.stack > :last-child', '.message > p']) {
      this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    }
  }
}

define('ply-data', DataForm);
