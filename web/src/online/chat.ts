import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import type { Narrator } from '../texts/narrator';
import type { ChatLog } from './chat-log';
import {
  PHRASES,
  type ChatMessage,
  type ChatPhrase,
  type ClientMessage,
  type TableMessage,
} from './messages';

const MAX_LINE_LENGTH = 280;

/** Returns a line's text. A set phrase is translated. */
export function chatText({ texts }: Narrator, { text = '', phrase }: ChatMessage): string {
  const key = `ui.phrase.${phrase ?? ''}`;
  return texts.has(key) ? texts.t(key) : text;
}

/** The chat of a table: its lines, the set phrases and the text field. */
export class ChatView extends LightElement {
  static override properties: PropertyDeclarations = {
    narrator: { attribute: false },
    lines: { attribute: false },
    draft: { attribute: false },
    mode: { attribute: false },
    errorText: { attribute: false },
  };

  declare narrator: Narrator;
  declare log: ChatLog;
  /** The log's lines and draft are properties too, so that a change of them is drawn. */
  declare lines: ChatMessage[];
  declare draft: string;
  declare mode: TableMessage['chat'];
  declare errorText: string | undefined;
  /** Returns false if the message could not be sent. */
  declare send: (message: ClientMessage) => boolean;

  protected override updated(changed: PropertyValues): void {
    if (changed.has('lines')) this.querySelector('.lines')?.scrollTo({ top: 1e6 });
  }

  private submit(event: Event): void {
    event.preventDefault();
    const text = this.log.draft.trim();
    if (text && this.send({ type: 'chat', text })) this.log.onDraftSent();
  }

  private renderInput(): TemplateResult {
    const { t } = this.narrator;
    const phrase = (code: ChatPhrase) =>
      html`<button class="button" @click=${() => this.send({ type: 'chat', phrase: code })}>
        ${t(`ui.phrase.${code}`)}
      </button>`;
    const form = html`<form @submit=${(event: Event) => this.submit(event)}>
      <input
        class="entry"
        dir="auto"
        maxlength=${MAX_LINE_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t('ui.chat.write')}
        placeholder=${t('ui.chat.write')}
        .value=${live(this.log.draft)}
        @input=${(event: Event) => this.log.setDraft((event.target as HTMLInputElement).value)}
      />
      <button class="button" aria-label=${t('ui.chat.send')}>${icon('send')}</button>
    </form>`;
    return html`<div class="phrases" role="group" aria-label=${t('ui.chat.phrases')}>
        ${PHRASES.map(phrase)}
      </div>
      ${this.mode === 'free' ? form : nothing}`;
  }

  protected override render(): TemplateResult {
    const { narrator, lines, mode, errorText } = this;
    const { t } = narrator;
    const renderLine = (line: ChatMessage) =>
      html`<p>
        <b class=${line.seat === narrator.you ? 'own' : ''}
          ><bdi>${narrator.name(line.seat)}</bdi></b
        >
        <bdi>${chatText(narrator, line)}</bdi>
      </p>`;
    const ifEmpty = lines.length === 0 ? ['ui.chat.empty', 'ui.chat.private'] : [];
    const notes = mode === 'off' ? ['ui.chat.off'] : ifEmpty;
    return html`<div class="lines" role="group" aria-label=${t('ui.chat')} tabindex="0">
        ${lines.map(renderLine)} ${notes.map((note) => html`<p class="soft">${t(note)}</p>`)}
      </div>
      ${errorText ? html`<p class="message">${errorText}</p>` : nothing}
      ${mode === 'off' ? nothing : this.renderInput()}`;
  }
}

define('ply-chat', ChatView);
