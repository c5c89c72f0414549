import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { OptionSpec, OptionValue } from '../engine/protocol';
import { faultOf } from '../engine/refusal';
import { define, Part } from '../kit/part';
import { icon } from '../look/icons';
import { download, readTextFile } from '../storage/files';
import type { Texts } from '../texts/texts';

/** An option whose value is a JSON file: the game's own, or one that the person loads. */
export class DocumentField extends Part {
  static override properties: PropertyDeclarations = {
    value: { attribute: false },
    problem: { state: true },
  };

  declare spec: OptionSpec & { type: 'document' };
  declare value: OptionValue;
  declare texts: Texts;
  /** The whole document that a value stands for. It throws a Refusal if that is not sound. */
  declare resolve: (value: OptionValue) => object;
  declare change: (value: OptionValue) => void;
  declare private problem: string | undefined;

  private fileName = '';

  private async load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const document = this.resolve(await readTextFile(file));
      this.fileName = file.name;
      this.choose(document);
    } catch (thrown) {
      const reason = this.texts.explain(faultOf(thrown));
      this.problem = this.texts.t('ui.document.refused', { file: file.name, reason });
    }
    input.value = '';
  }

  private choose(value: OptionValue): void {
    this.problem = '';
    this.change(value);
  }

  protected override render(): TemplateResult {
    const { spec, value } = this;
    const { t } = this.texts;
    const key = `option.${spec.key}`;
    const builtIn = t(`${key}.${spec.default}`);
    const isOwn = value !== spec.default;
    const save = () => download(spec.key, JSON.stringify(this.resolve(value), null, 2));
    return html`<fieldset>
      <legend>
        ${t('ui.document', { label: t(key), name: isOwn ? this.fileName || t('ui.document.own') : builtIn })}
      </legend>
      <div class="stack">
        <p class="soft">${t(`${key}.about`)}</p>
        <div class="menu">
          <button type="button" class="button" @click=${() => this.querySelector('input')?.click()}>
            ${icon('upload')}${t('ui.document.load')}
          </button>
          <button
            type="button"
            class="button"
            @click=${isOwn ? () => this.choose(spec.default) : save}
          >
            ${icon(isOwn ? 'undo' : 'download')}${t(isOwn ? 'ui.document.reset' : 'ui.document.save', { name: builtIn })}
          </button>
        </div>
        <input
          type="file"
          hidden
          @change=${(event: Event) => this.load(event.target as HTMLInputElement)}
        />
        <p class="message" role="alert">${this.problem || nothing}</p>
      </div>
    </fieldset>`;
  }

  protected override updated(): void {
    this.querySelector('.message:not(:empty)')?.scrollIntoView({ block: 'nearest' });
  }
}

define('ply-document', DocumentField);
