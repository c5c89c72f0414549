// The status line and the buttons of a table online.

import { html, nothing, type TemplateResult } from 'lit';
import type { Tool } from '../board/panel';
import type { Playback } from '../board/playback';
import type { Offer, Status } from '../board/status';
import type { Controls } from '../board/table-view';
import type { Seat } from '../engine/protocol';
import { address } from '../board/routes';
import { hasSave } from '../storage/saves';
import { departureDraws, type Table } from '../table/table';
import { Narrator } from '../texts/narrator';
import { watcherCount } from './fields';
import type { OfferKind, Request } from './messages';
import type { Verdict } from './dice-check';
import type { Visit } from './online-session';

const PASSED_DICE_TEXTS: Partial<Record<Verdict['kind'], string>> = {
  sound: 'ui.dice.checked',
  new_seed: 'ui.dice.changed',
};

export interface OnlineCommands {
  ask(request: Request): void;
  open(sheet: 'rules' | 'menu' | 'summary' | 'chat'): void;
  goTo(tableId: string): void;
  chat(): TemplateResult;
  unreadLines: number;
}

type Amendment = Partial<Status> | undefined;

export class OnlineControls implements Controls {
  private readonly narrator: Narrator;

  constructor(
    private readonly visit: Visit,
    private readonly table: Table,
    private readonly commands: OnlineCommands,
  ) {
    this.narrator = new Narrator(visit.game.texts, table.setup, table.own);
  }

  amend(status: Status, playback: Playback): Status {
    const { t } = this.narrator;
    const { news, isCutOff } = this.visit;
    const amended = { ...status, ...this.amendment(status, playback) };
    if (!isCutOff || news.phase !== 'playing') return amended;
    return { ...amended, detail: t('ui.online.reconnecting'), isUrgent: true, isNews: true };
  }

  tools(): Tool[] {
    const { commands, table, visit } = this;
    const { t } = this.narrator;
    const hasMoved = table.steps.some(({ actor }) => actor === visit.seat);
    // The coach has no word during a game online, and afterwards reads the copy that is saved.
    const saved = address({
      page: 'play',
      game: visit.game.info.id,
      saveId: visit.saveId,
      opens: 'review',
    });
    const isOver = visit.news.phase === 'over' && visit.game.info.coach && hasSave(visit.saveId);
    const review: Tool | undefined = isOver
      ? { icon: 'analysis', label: t('ui.review'), use: saved }
      : undefined;
    const takeBack: Tool = {
      icon: 'undo',
      label: t('ui.take_back'),
      use: () => commands.ask({ type: 'offer', kind: 'take_back' }),
      isOff: !this.isPlaying || !hasMoved || 'take_back' in visit.news.offers,
    };
    const chat: Tool = {
      icon: 'chat',
      label: t('ui.chat'),
      use: () => commands.open('chat'),
      news: commands.unreadLines,
    };
    return [
      { icon: 'home', label: t('ui.home'), use: address({ page: 'gallery' }) },
      ...(table.own.length > 0 ? [review ?? takeBack, chat] : []),
      { icon: 'rules', label: t('ui.rules'), use: () => commands.open('rules') },
      { icon: 'menu', label: t('ui.menu'), use: () => commands.open('menu') },
    ];
  }

  remarkOn(seat: Seat): string | undefined {
    const presence = this.presenceOf(seat);
    return presence && this.narrator.t(`ui.presence.${presence}`);
  }

  presenceOf(seat: Seat): 'here' | 'away' | 'covered' | undefined {
    const { present, covered } = this.visit.news.seats[seat] ?? {};
    if (present === undefined || seat === this.visit.seat) return undefined;
    if (covered && this.visit.news.phase === 'playing') return 'covered';
    return present ? 'here' : 'away';
  }

  extra(): TemplateResult {
    if (this.table.own.length === 0) return html`${nothing}`;
    return html`<div class="over-status">${watcherCount(this.narrator.t, this.visit.news)}</div>
      ${this.commands.chat()}`;
  }

  private get isPlaying(): boolean {
    const { own, snapshot } = this.table;
    return (
      this.visit.news.phase === 'playing' && own.some((seat) => snapshot.playing.includes(seat))
    );
  }

  private amendment(status: Status, playback: Playback): Amendment {
    const { t } = this.narrator;
    if (status.isEnded) return this.afterTheGame(status);
    if (playback.reviewed) {
      const back = { label: t('ui.back_to_game'), accept: () => playback.jump() };
      return playback.live.result ? undefined : { offers: [back] };
    }
    if (this.visit.news.phase === 'expired') {
      return {
        seat: null,
        headline: t('ui.online.expired'),
        detail: t('ui.online.expired.about'),
        isNews: true,
      };
    }
    if (playback.position.result) return undefined;
    if (!this.isPlaying) return { detail: t('ui.online.watching') };
    const isOwnTurn = status.seat === this.visit.seat;
    return (
      this.question('draw') ??
      this.question('take_back') ??
      (isOwnTurn
        ? undefined
        : (this.absence(status.seat) ?? this.ownOffer('draw') ?? this.ownOffer('take_back')))
    );
  }

  private button(label: string, request: Request, more?: Partial<Offer>): Offer {
    return { label: this.narrator.t(label), accept: () => this.commands.ask(request), ...more };
  }

  private hasAgreed(kind: OfferKind): boolean | undefined {
    return this.visit.news.offers[kind]?.agreed.some((seat) => seat === this.visit.seat);
  }

  /** An offer that is waiting for this person's answer. */
  private question(kind: OfferKind): Amendment {
    const poll = this.visit.news.offers[kind];
    if (!poll || this.hasAgreed(kind)) return undefined;
    return {
      detail: this.narrator.t(`ui.offer.${kind}`, { name: this.narrator.name(poll.by) }),
      offers: [
        this.button('ui.offer.accept', { type: 'offer', kind }, { isPrimary: true }),
        this.button('ui.offer.decline', { type: 'decline', kind }),
      ],
      isUrgent: true,
      isNews: true,
    };
  }

  private ownOffer(kind: OfferKind): Amendment {
    if (!this.hasAgreed(kind)) return undefined;
    return { detail: this.narrator.t(`ui.offer.${kind}.own`), isNews: true };
  }

  /** What can be done about the seat on turn, if its person is not there. */
  private absence(seat: Seat | null): Amendment {
    const { news, now } = this.visit;
    const chair = seat === null ? undefined : news.seats[seat];
    if (seat === null || chair?.cover_at === undefined) return undefined;
    const { t } = this.narrator;
    const who = { name: this.narrator.name(seat) };
    if (chair.covered) return { detail: t('ui.away.covered', who) };
    if (now < chair.cover_at) return { detail: t('ui.away', who) };

    const cover = this.button(
      'ui.away.cover',
      { type: 'cover', seat },
      { title: t('ui.away.cover.about', who) },
    );
    const gain = departureDraws(this.table, seat, 'leave') ? 'ui.away.claim_draw' : 'ui.away.claim';
    const claim = this.button(
      this.table.snapshot.playing.length === 2 ? gain : 'ui.away.remove',
      { type: 'claim', seat },
      { title: t('ui.away.claim.about', who) },
    );
    const offers = now < (chair.claim_at ?? Infinity) ? [cover] : [cover, claim];
    return { detail: t('ui.away.gone', who), offers, isUrgent: true, isNews: true };
  }

  private afterTheGame({ detail: reason }: Status): Amendment {
    const { visit, commands } = this;
    const { t } = this.narrator;
    const { verdict, news } = visit;
    const summary: Offer[] = visit.game.ui.summary
      ? [{ label: t('ui.summary'), accept: () => commands.open('summary'), icon: 'chart' }]
      : [];
    const passed = verdict && PASSED_DICE_TEXTS[verdict.kind];
    const dice = verdict && {
      detail: passed ? t(passed, { reason }) : t('ui.dice.failed'),
      isUrgent: !passed,
    };
    const { next } = news;
    if (next !== undefined) {
      const follow = {
        label: t('ui.rematch.go'),
        accept: () => commands.goTo(next),
        isPrimary: true,
      };
      return { ...dice, offers: [follow, ...summary] };
    }
    if (this.table.own.length === 0) return { ...dice, offers: summary };
    const kind = 'rematch';
    const offer = this.hasAgreed(kind)
      ? this.button('ui.offer.withdraw', { type: 'decline', kind })
      : this.button('ui.rematch', { type: 'offer', kind }, { isPrimary: true });
    return this.question(kind) ?? { ...dice, ...this.ownOffer(kind), offers: [offer, ...summary] };
  }
}
