import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MatchRecord } from '../engine/protocol';
import type { Translate } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';

/** The name that a record's file gives it, or else its players. It is empty if there is neither. */
export function chapterNameOf({ tags = {}, seats }: MatchRecord): string {
  const players = seats.flatMap(({ name }) => name ?? []).join(' – ');
  return tags.ChapterName ?? (players || (tags.Event ?? tags.id ?? ''));
}

const styles = css`
  ply-chapter-bar {
    display: flex;
    flex: none;
    align-items: center;
    min-width: 0;
  }
  ply-chapter-bar select.entry {
    flex: 1;
    width: 0;
    padding: 0 4px;
    border-color: transparent;
    font: 600 1em var(--_serif);
    text-overflow: ellipsis;
    outline-offset: -3px;
    cursor: pointer;
  }
  ply-chapter-bar .button {
    flex: none;
    outline-offset: -3px;
  }
`;

/** Switches between the chapters of a study, or the games of a file. */
export class ChapterBar extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = {
    names: { attribute: false },
    current: { attribute: false },
  };

  declare t: Translate;
  /** A chapter with an empty name is called by its number. */
  declare names: string[];
  declare current: number;
  declare choose: (index: number) => void;

  protected override render(): TemplateResult {
    const { t, names, current } = this;
    const step = (name: 'back' | 'forward', label: string, index: number) => {
      const exists = index >= 0 && index < names.length;
      return html`<button
        class="button plain"
        data-repeatable="chapter ${name}"
        aria-label=${label}
        title=${label}
        aria-disabled=${!exists}
        @click=${() => exists && this.choose(index)}
      >
        ${icon(name)}
      </button>`;
    };
    const option = (name: string, index: number) =>
      html`<option .selected=${live(index === current)}>
        ${name ? `${index + 1}. ${name}` : t('ui.chapter.numbered', { number: index + 1 })}
      </option>`;
    const onChange = ({ target }: Event) =>
      this.choose((target as HTMLSelectElement).selectedIndex);
    const hasSteps = names.length > 1;
    return html`${hasSteps ? step('back', t('ui.chapter.previous'), current - 1) : ''}
      <select class="entry" aria-label=${t('ui.chapter.current')} @change=${onChange}>
        ${names.map(option)}
      </select>
      ${hasSteps ? step('forward', t('ui.chapter.next'), current + 1) : ''}`;
  }
}

define('ply-chapter-bar', ChapterBar);
