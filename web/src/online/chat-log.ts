import type { Seat } from '../engine/protocol';
import type { Membership } from './memberships';
import type { ChatMessage } from './messages';

export interface ChatStorage {
  read(): Pick<Membership, 'draft' | 'linesRead'> | null;
  change(change: Pick<Membership, 'draft' | 'linesRead'>): void;
}

/** A table's chat: its lines, how far the person has read, and what they are writing. */
export class ChatLog {
  lines: ChatMessage[] = [];
  /** The text of the field. */
  draft: string;

  /** The person's lines that were sent and have not come back yet, oldest first. */
  private unconfirmed: string[] = [];

  constructor(
    private readonly storage: ChatStorage,
    private readonly onDraftChange: () => void,
  ) {
    this.draft = storage.read()?.draft?.text ?? '';
  }

  private get lastNumber(): number {
    return this.lines.at(-1)?.number ?? 0;
  }

  private get linesRead(): number {
    return this.storage.read()?.linesRead ?? 0;
  }

  countUnread(own: Seat | null | undefined): number {
    const { linesRead } = this;
    return this.lines.filter(({ number, seat }) => number > linesRead && seat !== own).length;
  }

  markRead(): void {
    if (this.lastNumber > this.linesRead) this.storage.change({ linesRead: this.lastNumber });
  }

  /** Call this once all earlier lines have come. A restore may have undone lines that were read. */
  onHistoryReceived(): void {
    if (this.lines.length > 0 && this.linesRead > this.lastNumber)
      this.storage.change({ linesRead: this.lastNumber });
  }

  /** Returns false if the line was known. */
  receive(line: ChatMessage, own: Seat | null | undefined): boolean {
    if (line.number <= this.lastNumber) return false;
    this.lines = [...this.lines, line];
    if (line.seat !== own || line.text === undefined) return true;
    if (this.unconfirmed.shift() !== undefined) this.storeDraft();
    // The draft is a line that did arrive, just before a reload or a lost connection.
    else if (line.number > this.draftAfter && line.text === this.draft.trim()) this.setDraft('');
    return true;
  }

  setDraft(text: string): void {
    this.draft = text;
    this.storeDraft();
    this.onDraftChange();
  }

  /** Empties the field. Its text stays stored until the line comes back from the server. */
  onDraftSent(): void {
    this.unconfirmed.push(this.draft.trim());
    this.setDraft('');
  }

  /** Puts the oldest line that was sent back into the field. */
  onRefusal(): void {
    this.putBack(this.unconfirmed.splice(0, 1));
  }

  onDisconnect(): void {
    this.putBack(this.unconfirmed.splice(0));
  }

  private putBack(lines: string[]): void {
    if (lines.length > 0) this.setDraft([...lines, this.draft].filter(Boolean).join(' '));
  }

  private get draftAfter(): number {
    return this.storage.read()?.draft?.after ?? 0;
  }

  private storeDraft(): void {
    const text = [...this.unconfirmed, this.draft].filter(Boolean).join(' ');
    this.storage.change({ draft: text ? { text, after: this.lastNumber } : undefined });
  }
}
