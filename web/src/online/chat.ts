import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { TemplateResult } from 'lit';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import type { Narrator } from '../texts/narrator';
import { PHRASES, type ChatLine, type Request, type TableNews } from './messages';

const MAX_LINE_LENGTH = 280;

export function wordsOf({ texts }: Narrator, { text = '', phrase }: ChatLine): string {
  const key = `ui.phrase.${phrase ?? ''}`;
  return texts.has(key) ? texts.t(key) : text;
}

/** What the players at a table have said, and a way to say more. */
export class ChatView extends LightElement {
  static override properties: PropertyDeclarations = {
    lines: { attribute: false },
    mode: { attribute: false },
    complaint: { attribute: false },
  };

  declare narrator: Narrator;
  declare lines: ChatLine[];
  declare mode: TableNews['chat'];
  declare complaint: string | undefined;
  /** Whether it went out. */
  declare ask: (request: Request) => boolean;

  protected override updated(changed: PropertyValues): void {
    if (changed.has('lines')) this.querySelector('.lines')?.scrollTo({ top: 1e6 });
  }

  private write(event: Event): void {
    event.preventDefault();
    const field = this.querySelector('input');
    const text = field?.value.trim();
    if (field && text && this.ask({ type: 'chat', text })) field.value = '';
  }

  private ways(): TemplateResult {
    const { t } = this.narrator;
    const phrase = (code: string) =>
      html`<button class="button" @click=${() => this.ask({ type: 'chat', phrase: code })}>
        ${t(`ui.phrase.${code}`)}
      </button>`;
    const form = html`<form @submit=${(event: Event) => this.write(event)}>
      <input
        class="entry"
        dir="auto"
        maxlength=${MAX_LINE_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t('ui.chat.write')}
        placeholder=${t('ui.chat.write')}
      />
      <button class="button" aria-label=${t('ui.chat.send')}>${icon('send')}</button>
    </form>`;
    return html`<div class="phrases" role="group" aria-label=${t('ui.chat.phrases')}>
        ${PHRASES.map(phrase)}
      </div>
      ${this.mode === 'free' ? form : nothing}`;
  }

  protected override render(): TemplateResult {
    const { narrator, lines, mode, complaint } = this;
    const { t } = narrator;
    const line = (said: ChatLine) =>
      html`<p>
        <b class=${said.seat === narrator.you ? 'own' : ''}
          ><bdi>${narrator.name(said.seat)}</bdi></b
        >
        <bdi>${wordsOf(narrator, said)}</bdi>
      </p>`;
    const ifEmpty = lines.length === 0 ? ['ui.chat.empty', 'ui.chat.private'] : [];
    const notes = mode === 'off' ? ['ui.chat.off'] : ifEmpty;
    return html`<div class="lines" role="group" aria-label=${t('ui.chat')} tabindex="0">
        ${lines.map(line)} ${notes.map((note) => html`<p class="soft">${t(note)}</p>`)}
      </div>
      ${complaint ? html`<p class="message">${complaint}</p>` : nothing}
      ${mode === 'off' ? nothing : this.ways()}`;
  }
}

define('ply-chat', ChatView);
