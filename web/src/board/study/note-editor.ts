import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { define, LightElement } from '../../kit/light-element';
import { icon, type IconName } from '../../look/icons';
import { timeText } from '../clock-times';
import type { TableView } from '../table-view';
import { parseClock } from './clock-text';
import {
  glyphKind,
  glyphName,
  glyphSymbol,
  MOVE_GLYPHS,
  POSITION_GLYPHS,
  withGlyphToggled,
} from './glyphs';
import type { NodeWords } from './node-words';
import { noteEditorStyles } from './note-editor-styles';
import { EDIT_ICONS, type StudyCommands, type TreeEdit } from './study-commands';
import type { StudyTable } from './study-table';

/** A text is stored after this pause in the typing. */
const TYPING_PAUSE_MS = 1000;

type Field = 'intro' | 'comment' | 'clock';

/** Edits the current move: its comment, glyphs and clock time, and its place in the tree. */
export class NoteEditor extends LightElement {
  static override styles = [noteEditorStyles];
  static override properties: PropertyDeclarations = {
    words: { attribute: false },
    table: { attribute: false },
    tree: { attribute: false },
    current: { attribute: false },
  };

  declare words: NodeWords;
  declare table: StudyTable;
  declare commands: StudyCommands;
  declare close: () => void;

  /** What has been typed and is not in the tree yet. */
  private draft: { field: Field; text: string } | undefined;
  private timer: number | undefined;
  /** The text that is no time, and the node that it was typed for. */
  private badClock: { text: string; index: number } | undefined;
  /** The node whose comment before the move is being edited. Its field stays when it is emptied. */
  private introOf: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = -1;
    this.role = 'group';
    this.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.close();
    };
  }

  /** A touch screen's keyboard would cover the other controls, so it waits for a tap on the text. */
  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => {
      if (matchMedia('(pointer: coarse)').matches) super.focus(options);
      else this.querySelector<HTMLElement>('[name=comment]')?.focus(options);
    });
  }

  private onInput(field: Field, event: Event): void {
    if (this.draft?.field !== field) this.store();
    this.draft = { field, text: (event.target as HTMLInputElement).value };
    this.table.flushDraft = () => this.store();
    clearTimeout(this.timer);
    if (field !== 'clock') this.timer = window.setTimeout(() => this.store(), TYPING_PAUSE_MS);
  }

  private store(): void {
    const { draft, table, commands } = this;
    clearTimeout(this.timer);
    this.draft = table.flushDraft = undefined;
    if (!draft) return;
    const { field, text } = draft;
    if (field === 'clock') this.storeClock(text);
    else commands.annotate({ [field]: text.trim() ? text : '' });
  }

  private storeClock(text: string): void {
    const { table, commands } = this;
    const ms = parseClock(text);
    const isBad = ms === undefined && text.trim() !== '';
    this.badClock = isBad ? { text, index: table.current } : undefined;
    if (!isBad) commands.annotate({ clock_ms: ms });
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { table, words } = this;
    if (this.badClock?.index !== table.current) this.badClock = undefined;
    if (table.node.intro) this.introOf = table.current;
    this.ariaLabel = words.narrator.t('ui.note.on', { move: words.title(table.node) });
  }

  protected override render(): TemplateResult {
    const { table, commands } = this;
    const { t } = this.words.narrator;
    const edits = (Object.keys(EDIT_ICONS) as TreeEdit[]).map((edit) =>
      this.action(EDIT_ICONS[edit], edit, commands.allows(edit), () => commands.run(edit)),
    );
    const canDraw = this.closest<TableView>('ply-table')?.canDraw;
    return html`<div class="note-editor paper">
      ${this.introOf === table.current ? this.textField('intro') : nothing}
      ${this.textField('comment')} ${this.glyphs()}
      <div class="note-actions">
        ${edits}
        ${canDraw ? this.action('pen', 'draw', true, () => void commands.startDrawing()) : nothing}
        ${table.node.seat === undefined ? nothing : this.clockField()}
      </div>
      ${this.badClock ? html`<p id="bad-clock" role="alert">${t('ui.note.clock.bad')}</p>` : nothing}
    </div>`;
  }

  private shownText(field: Field, stored: string) {
    return live(this.draft?.field === field ? this.draft.text : stored);
  }

  private textField(field: 'intro' | 'comment'): TemplateResult {
    const { words } = this;
    const { node } = this.table;
    const key = node.ply === 0 ? 'ui.note.start' : `ui.note.${field}`;
    const label = words.narrator.t(key, { move: words.title(node) });
    const stored = node[field] ?? '';
    // Only white space is not stored, but it stays in the field while more is typed.
    const typed = this.querySelector<HTMLTextAreaElement>(`[name=${field}]:focus`)?.value;
    return html`<textarea
      class="entry"
      name=${field}
      dir=${stored ? 'auto' : nothing}
      aria-label=${label}
      placeholder=${label}
      .value=${this.shownText(field, !stored && typed?.trim() === '' ? typed : stored)}
      @input=${(event: Event) => this.onInput(field, event)}
      @blur=${() => this.store()}
    ></textarea>`;
  }

  private glyphs(): TemplateResult {
    const { narrator } = this.words;
    const { glyphs = [], ply } = this.table.node;
    const offered = [...(ply > 0 ? MOVE_GLYPHS : []), ...POSITION_GLYPHS];
    const button = (glyph: number) =>
      html`<button
        class="button plain"
        aria-pressed=${glyphs.includes(glyph)}
        aria-label=${glyphName(narrator, glyph)}
        title=${glyphName(narrator, glyph)}
        @click=${() => this.commands.annotate({ glyphs: withGlyphToggled(glyphs, glyph) })}
      >
        <b class="glyph ${glyphKind(glyph)}" dir="ltr">${glyphSymbol(glyph)}</b>
      </button>`;
    return html`<div class="glyphs" role="group" aria-label=${narrator.t('ui.note.glyphs')}>
      ${[...new Set([...offered, ...glyphs])].map(button)}
    </div>`;
  }

  private action(name: IconName, key: string, isOn: boolean, use: () => void): TemplateResult {
    // The system may allow a double click more time than the guard against double taps does.
    const onClick = ({ detail }: MouseEvent) => detail < 2 && use();
    return html`<button class="button plain" aria-disabled=${!isOn} @click=${onClick}>
      ${icon(name)}<span>${this.words.narrator.t(`ui.note.${key}`)}</span>
    </button>`;
  }

  private clockField(): TemplateResult {
    const { t } = this.words.narrator;
    const { clock_ms: ms } = this.table.node;
    return html`<label>
      <input
        class="entry"
        dir="ltr"
        placeholder="0:00"
        autocomplete="off"
        aria-invalid=${this.badClock !== undefined}
        aria-describedby=${this.badClock ? 'bad-clock' : nothing}
        .value=${this.shownText('clock', this.badClock?.text ?? (ms === undefined ? '' : timeText(ms)))}
        @input=${(event: Event) => this.onInput('clock', event)}
        @change=${() => this.store()}
      />
      <span>${t('ui.note.clock')}</span>
    </label>`;
  }
}

define('ply-note-editor', NoteEditor);
