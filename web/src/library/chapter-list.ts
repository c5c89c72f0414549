import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translate } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { icon, type IconName } from '../look/icons';
import { menuOf, type MenuItem } from '../sheets/game-sheets';
import type { StudyEntry } from '../storage/study-rows';
import { isKept } from '../storage/study-store';
import { MAX_NAME_LENGTH } from './chapters';
import type { StudyDocument } from './study-document';

/** A chapter's name in a list. It is empty if the chapter is called by its number. */
export function shownName({ name = '', isCopy }: StudyEntry, t: Translate): string {
  return isCopy ? t('ui.chapter.copy', { name }).trim() : name;
}

const styles = css`
  .chapter-list li {
    display: flex;
    align-items: center;
    border-radius: 8px;
  }
  .chapter-list li[aria-current='true'] {
    background: var(--_tint);
  }
  .chapter-list .button {
    flex: none;
  }
  .chapter-list .number {
    font: bold 1.1em var(--_serif);
  }
  .chapter-list .entry {
    flex: 1;
    width: 0;
    padding: 0 6px;
    border-color: transparent;
    border-bottom-color: var(--_rule);
    border-radius: 0;
    background: none;
    text-overflow: ellipsis;
  }
  .chapter-list .up .icon {
    rotate: 180deg;
  }
  .chapter-removed {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-block: 4px;
  }
`;

/** Names a study, and renames, reorders and deletes its chapters. */
export class ChapterList extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    // The document changes in place, so the list is drawn whenever its sheet is.
    document: { attribute: false, hasChanged: () => true },
    removed: { state: true },
  };

  declare t: Translate;
  declare document: StudyDocument;
  /** The ways to add a chapter. */
  declare additions: MenuItem[];
  declare choose: (id: string) => void;
  /** The ids of the chapters that were deleted here, the last one last. */
  declare private removed: string[] | undefined;

  private async focusOn(selector: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  private removeChapter(entry: StudyEntry): void {
    this.document.remove(entry);
    this.removed = [...(this.removed ?? []), entry.id];
    void this.focusOn('.chapter-removed button');
  }

  private bringBack(): void {
    const { document, removed = [] } = this;
    const entry = document.study.chapters.find(({ id }) => id === removed.at(-1));
    this.removed = removed.slice(0, -1);
    if (!entry) return;
    document.change(entry, { deleted: 0 });
    void this.focusOn(`[data-chapter="${entry.id}"] .number`);
  }

  private nameField(entry: StudyEntry, label: string, placeholder: string): TemplateResult {
    const rename = ({ target }: Event) => {
      const name = (target as HTMLInputElement).value.trim();
      this.document.change(entry, { name, ...(entry.isCopy && { isCopy: false }) });
    };
    // A field that is being typed in keeps its own text, with any space at its end.
    const { focused } = this;
    const isTypedIn = focused instanceof HTMLInputElement && focused.name === entry.id;
    return html`<input
      class="entry"
      name=${entry.id}
      dir="auto"
      autocomplete="off"
      maxlength=${MAX_NAME_LENGTH}
      aria-label=${label}
      placeholder=${placeholder}
      .value=${isTypedIn ? focused.value : shownName(entry, this.t)}
      @input=${rename}
    />`;
  }

  private renderChapter(entry: StudyEntry, number: number, count: number): TemplateResult {
    const { t, document } = this;
    const tool = (kind: string, name: IconName, isPossible: boolean, use: () => void) => {
      const label = t(`ui.chapter.${kind}`, { number });
      return html`<button
        class="button plain ${kind}"
        data-repeatable=${kind === 'delete' ? nothing : `${kind} ${entry.id}`}
        aria-label=${label}
        title=${label}
        aria-disabled=${!isPossible}
        @click=${() => isPossible && use()}
      >
        ${icon(name)}
      </button>`;
    };
    const move = (kind: string, step: -1 | 1) => () => {
      document.move(entry, step);
      void this.focusOn(`[data-chapter="${entry.id}"] .${kind}`);
    };
    return html`<li data-chapter=${entry.id} aria-current=${entry.id === document.chapter.id}>
      <button
        class="button plain number"
        aria-label=${t('ui.chapter.open', { number })}
        @click=${() => this.choose(entry.id)}
      >
        ${number}
      </button>
      ${this.nameField(entry, t('ui.chapter.name', { number }), t('ui.chapter.numbered', { number }))}
      ${tool('up', 'down', number > 1, move('up', -1))}
      ${tool('down', 'down', number < count, move('down', 1))}
      ${tool('delete', 'bin', count > 1, () => this.removeChapter(entry))}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { t, document, removed = [] } = this;
    const entries = document.entries.filter(isKept);
    const undo = html`<div class="chapter-removed message" role="alert">
      <p>${t('ui.chapter.removed')}</p>
      <button class="button" @click=${() => this.bringBack()}>${t('ui.undo')}</button>
    </div>`;
    return html`<div class="stack">
      <label class="text-field">
        <span class="field-label">${t('ui.library.name')}</span>
        ${this.nameField(document.study, t('ui.library.name'), t('ui.library.unnamed'))}
      </label>
      <ol class="chapter-list">
        ${repeat(
          entries,
          ({ id }) => id,
          (entry, index) => this.renderChapter(entry, index + 1, entries.length),
        )}
      </ol>
      ${removed.length > 0 ? undo : nothing}
      <fieldset>
        <legend>${t('ui.chapter.add')}</legend>
        ${menuOf(this.additions)}
      </fieldset>
    </div>`;
  }
}

define('ply-chapter-list', ChapterList);
