import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { OptionSpec, OptionValue } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { download } from '../storage/downloads';
import { readTextFile } from '../storage/text-files';
import type { Texts } from '../texts/texts';
import { encodingField, encodingWarnings } from './encoding-field';
import { alertBox } from '../kit/fields';

/** An option whose value is a JSON file: the game's own, or one that the person loads. */
export class DocumentField extends LightElement {
  static override properties: PropertyDeclarations = {
    value: { attribute: false },
    messages: { state: true },
  };

  declare spec: OptionSpec & { type: 'document' };
  declare value: OptionValue;
  declare texts: Texts;
  /** Returns the whole document for a value. It throws a CodedError if the document is invalid. */
  declare resolve: (value: OptionValue) => object;
  declare change: (value: OptionValue) => void;
  declare private messages: string[] | undefined;

  private fileName = '';
  /** The last file, if its letters may be wrong, and the encoding that was chosen for it. */
  private uncertainFile: { file: File; encoding: string } | undefined;

  private async load(file: File, encoding: string): Promise<void> {
    const { texts } = this;
    let warnings: string[] = [];
    try {
      const decoded = await readTextFile(file, { chosen: encoding });
      warnings = encodingWarnings(texts, decoded);
      // The line break tells the engine that even one word, or none, is text and not a name.
      const document = this.resolve(`${decoded.text}\n`);
      this.fileName = file.name;
      this.change(document);
      this.messages = warnings;
    } catch (thrown) {
      const reason = texts.explain(errorInfoOf(thrown));
      this.messages = [texts.t('ui.document.refused', { file: file.name, reason }), ...warnings];
    }
    this.uncertainFile = encoding || warnings.length > 0 ? { file, encoding } : undefined;
  }

  private async onFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await this.load(file, '');
    input.value = '';
  }

  private reset(): void {
    this.messages = [];
    this.uncertainFile = undefined;
    this.change(this.spec.default);
  }

  protected override render(): TemplateResult {
    const { spec, value, uncertainFile } = this;
    const { t } = this.texts;
    const key = `option.${spec.key}`;
    const builtIn = t(`${key}.${spec.default}`);
    const isLoaded = value !== spec.default;
    const save = () => download(spec.key, JSON.stringify(this.resolve(value), null, 2));
    const encodings = uncertainFile
      ? encodingField(
          this.texts,
          uncertainFile.encoding,
          (to) => void this.load(uncertainFile.file, to),
        )
      : nothing;
    return html`<fieldset>
      <legend>
        ${t('ui.document', { label: t(key), name: isLoaded ? this.fileName || t('ui.document.own') : builtIn })}
      </legend>
      <div class="stack">
        <p class="soft">${t(`${key}.about`)}</p>
        <div class="menu">
          <button type="button" class="button" @click=${() => this.querySelector('input')?.click()}>
            ${icon('upload')}${t('ui.document.load')}
          </button>
          <button type="button" class="button" @click=${isLoaded ? () => this.reset() : save}>
            ${icon(isLoaded ? 'undo' : 'download')}${t(isLoaded ? 'ui.document.reset' : 'ui.document.save', { name: builtIn })}
          </button>
        </div>
        <input
          type="file"
          hidden
          @change=${(event: Event) => this.onFile(event.target as HTMLInputElement)}
        />
        ${alertBox(this.messages ?? [])} ${encodings}
      </div>
    </fieldset>`;
  }

  protected override updated(): void {
    this.querySelector('.message:not(:empty)')?.scrollIntoView({ block: 'nearest' });
  }
}

define('ply-document', DocumentField);
