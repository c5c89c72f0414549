import type { DiceKey, ErrorInfo, Seat } from '../engine/protocol';
import { codedError } from '../engine/errors';
import type { Game, Runtime } from '../kit/games';
import { pictureOf } from '../table/previews';
import { writeSave, type Picture } from '../storage/saves';
import { randomHex } from '../engine/dice';
import { mannersOf } from '../table/auto-play';
import { socketUrl } from './api';
import { checkDice, type Verdict } from './dice-check';
import { guestTicket } from './create-table';
import { Link } from './table-socket';
import { withTranslatedNames } from './generated-names';
import type {
  ChatLine,
  EntryNews,
  ErrorNews,
  Joined,
  News,
  Request,
  TableNews,
  TableRecord,
  Times,
} from './messages';
import { RemoteTable } from './remote-table';
import { ownName, readTicket, writeTicket, type Ticket } from './memberships';

/** A break that is mended sooner is not worth a word. */
const BREAK_UNMENTIONED_MS = 1200;

export interface VisitListener {
  /** Anything that the screen shows. */
  changed(): void;
  tableChanged(before: TableNews): void;
  entered(entry: EntryNews): void;
  said(line: ChatLine): void;
  refused(error: ErrorInfo): void;
  /** The server no longer has the table, or has lost a part of what this page was told. */
  lostTrack(): void;
}

/** This page's stay at one table: its seat, what it has heard, and the match once that has begun. */
export class Visit {
  news: TableNews;
  ticket: Ticket | null;
  /** Undefined until the server has said. */
  seat: Seat | null | undefined;
  isHost = false;
  table: RemoteTable | undefined;
  chat: ChatLine[] = [];
  isCutOff = false;
  verdict: Verdict | undefined;
  /** The start of the game. */
  readonly opening: Picture;

  private readonly link: Link;
  /** Entries that have come and that no table has taken yet. */
  private arrivals: EntryNews[] = [];
  private seq: number;
  /** From a `joined`, until all that was missed has come. */
  private catchingUp: Times | null = null;
  /** The chat from before this visit comes ahead of the first pong. */
  private isHearingOldChat = true;
  private serverTime = { now: 0, heardAt: 0 };
  private breakTimer: number | undefined;
  private readonly leaving = new AbortController();

  constructor(
    readonly id: string,
    readonly record: TableRecord,
    readonly game: Game,
    private readonly runtime: Runtime,
    private readonly listener: VisitListener,
  ) {
    this.news = record.table;
    this.seq = record.entries.length;
    this.ticket = readTicket(id);
    this.opening = pictureOf(runtime.engine, { ...record, dice: undefined });
    this.link = new Link(socketUrl(id), {
      opened: () => this.join(),
      heard: (news) => this.hear(news),
      lost: () => this.noteBreak(),
    });
  }

  /** On the server's clock. */
  get now(): number {
    return this.serverTime.now + performance.now() - this.serverTime.heardAt;
  }

  /** Of the copy that a player keeps of the finished game. */
  get saveId(): string {
    return this.id.slice(-12);
  }

  leave(): void {
    this.leaving.abort();
    clearTimeout(this.breakTimer);
    this.link.close();
    this.table?.close();
  }

  /** Throws a CodedError if there is no connection. */
  ask(request: Request): void {
    if (!this.link.send(request)) throw codedError('unreachable');
  }

  sitDown(): void {
    this.keep({ ...(readTicket(this.id) ?? guestTicket()), sits: true });
    this.join();
  }

  /** Keeps a picture for the gallery. */
  save(): void {
    const { ticket, table, opening } = this;
    if (!ticket || ticket.isDone) return;
    const picture = table ? { setup: table.setup, position: table.snapshot } : opening;
    this.keep({ ...ticket, picture: { ...picture, own: table?.own ?? [] } });
  }

  private keep(ticket: Ticket | null): void {
    this.ticket = ticket;
    writeTicket(this.id, ticket);
  }

  /** The randomness is made only now, when the server has committed itself to its seed. */
  private join(): void {
    const commitment = this.record.table.dice?.commitment;
    if (this.ticket?.sits && commitment && !this.ticket.dice) {
      this.keep({ ...this.ticket, dice: { commitment, entropy: randomHex(16) } });
    }
    const { token, sits = false, seat, dice } = this.ticket ?? {};
    const guest = { token, seat, name: ownName(), entropy: dice?.entropy };
    this.link.send({ type: 'join', since: this.seq, watch: !sits, ...guest });
  }

  private noteBreak(): void {
    this.breakTimer ??= window.setTimeout(() => {
      this.isCutOff = true;
      this.listener.changed();
    }, BREAK_UNMENTIONED_MS);
  }

  private hear(news: News): void {
    switch (news.type) {
      case 'joined': {
        this.onJoined(news);
        return;
      }
      case 'pong':
        this.isHearingOldChat = false;
        this.serverTime = { now: news.now, heardAt: performance.now() };
        return this.table?.keepStep(news);
      case 'entry': {
        this.onEntry(news);
        return;
      }
      case 'table': {
        this.onTable(withTranslatedNames(this.game.texts, news));
        return;
      }
      case 'chat': {
        this.onChat(news);
        return;
      }
      case 'error': {
        this.onError(news);
        return;
      }
    }
  }

  private onJoined(joined: Joined): void {
    // After a restore, others may have made new moves under numbers that this page has had.
    if (joined.seq < this.seq || joined.restored !== this.record.table.restored) {
      this.listener.lostTrack();
      return;
    }
    clearTimeout(this.breakTimer);
    this.breakTimer = undefined;
    this.isCutOff = false;
    this.serverTime = { now: joined.now, heardAt: performance.now() };
    this.catchingUp = joined;
    if (this.isHearingOldChat) this.link.send({ type: 'ping' });
    const { ticket } = this;
    const { seat, host: isHost } = joined;
    // Someone who has given up a seat must not take the next one unasked.
    const hasStood = seat === null && typeof this.seat === 'number' && !ticket?.quick;
    if (ticket)
      this.keep({ ...ticket, isHost, seat: seat ?? undefined, sits: ticket.sits && !hasStood });
    if (seat === null) this.chat = [];
    this.seat = seat;
    this.isHost = isHost;
  }

  private onEntry(entry: EntryNews): void {
    if (entry.seq <= this.seq) return;
    this.seq = entry.seq;
    this.arrivals.push(entry);
    if (this.catchingUp || !this.table) return;
    this.table.take(this.arrivals.splice(0));
    this.listener.entered(entry);
    this.listener.changed();
  }

  /** After a `joined`, the table is told last of all. */
  private onTable(news: TableNews): void {
    const before = this.news;
    this.news = news;
    if (news.phase !== 'waiting' && news.seats.every(({ taken }) => taken)) {
      const table = (this.table ??= this.newTable());
      table.take(this.arrivals.splice(0));
      if (this.catchingUp) table.keepStep(this.catchingUp);
      if (news.phase !== 'playing') this.conclude(table);
    }
    this.catchingUp = null;
    const hasEnded = ['over', 'expired'].includes(news.phase);
    // A restore can open a finished game again.
    if (this.ticket?.isDone && !hasEnded) this.keep({ ...this.ticket, isDone: false });
    this.save();
    if (this.ticket && hasEnded) {
      this.keep({ ...this.ticket, picture: undefined, isDone: true });
    }
    this.listener.tableChanged(before);
    this.listener.changed();
  }

  private newTable(): RemoteTable {
    const { record, news, game, seat = null } = this;
    const seats = news.seats.map(({ player, name }) => ({ player, name }));
    const entries = [...record.entries, ...this.arrivals.splice(0)];
    return new RemoteTable(
      this.runtime.engine,
      { ...record, seats, entries, ...(news.date && { date: news.date }) },
      { seat, turnMs: news.turn_ms, send: (request) => this.link.send(request) },
      mannersOf(game.ui, { realDice: false }),
    );
  }

  private conclude(table: RemoteTable): void {
    const { phase, dice } = this.news;
    if (phase === 'expired') table.stop();
    if (dice?.seed && !table.dice) {
      table.dice = { ...dice, seed: dice.seed, entropy: dice.entropy ?? '' };
      this.checkDice(table, table.dice);
    }
    if (table.own.length === 0 || this.ticket?.isDone) return;
    writeSave(this.saveId, {
      updated: Date.now(),
      record: table.record(),
      opening: '',
      tally: this.news.earlier,
      picture: { setup: table.setup, position: table.snapshot, own: table.own },
      isBorrowed: true,
    });
  }

  private checkDice(table: RemoteTable, key: DiceKey): void {
    const [seat] = table.own;
    const seen = this.ticket?.dice;
    const witness = {
      commitment: (seen ?? this.record.table.dice)?.commitment ?? '',
      share: seen && seat !== undefined ? { seat, entropy: seen.entropy } : undefined,
    };
    const { signal } = this.leaving;
    checkDice(this.runtime.engine, table.record(), key, witness, signal).then(
      (verdict) => {
        this.verdict = verdict;
        this.listener.changed();
      },
      (thrown: unknown) => signal.aborted || console.error(thrown),
    );
  }

  private onChat(line: ChatLine): void {
    if (line.number <= (this.chat.at(-1)?.number ?? 0)) return;
    this.chat = [...this.chat, line];
    if (!this.isHearingOldChat) this.listener.said(line);
    this.listener.changed();
  }

  private onError(error: ErrorNews): void {
    if (error.code === 'no_such_table') {
      this.listener.lostTrack();
      return;
    }
    if (error.id !== undefined) this.table?.refuse(error.id);
    this.listener.refused(error);
  }
}
