import { html, nothing, type TemplateResult } from 'lit';
import { namedTool, summaryButtons, type Tool } from '../board/panel';
import type { Playback } from '../board/playback';
import type { StatusButton, Status } from '../board/status';
import type { Controls } from '../board/controls';
import { partnersOf, type Seat } from '../engine/protocol';
import { address } from '../board/routes';
import type { ClientTable } from '../table/table';
import { Narrator } from '../texts/narrator';
import { watcherCount } from './fields';
import type { OfferKind, ClientMessage } from './messages';
import type { DiceCheck } from './dice-check';
import { abortNotice, freedNotice } from './notifications';
import type { OnlineSession } from './online-session';
import { mayOfferGame, nextTableOffer, offerValues } from './other-game';

const PASSED_DICE_TEXTS: Partial<Record<DiceCheck['kind'], string>> = {
  sound: 'ui.dice.checked',
  new_seed: 'ui.dice.changed',
};

export interface OnlineCommands {
  send(message: ClientMessage): void;
  open(sheet: 'rules' | 'menu' | 'summary' | 'chat' | 'other_game'): void;
  goToRematch(tableId: string): void;
  chat(): TemplateResult;
  unreadLines: number;
  /** Says who is playing. */
  identity: unknown;
  /** There is no coach until the game is over. */
  /** Given once the game can be reviewed. */
  openReview: (() => void) | undefined;
}

type Amendment = Partial<Status> | undefined;

/** The status line and the toolbar of an online game. */
export class OnlineControls implements Controls {
  private readonly narrator: Narrator;

  constructor(
    private readonly session: OnlineSession,
    private readonly table: ClientTable,
    private readonly commands: OnlineCommands,
  ) {
    this.narrator = new Narrator(session.game.texts, table.setup, table.own);
  }

  amend(status: Status, playback: Playback): Status {
    const { t } = this.narrator;
    const { state, isDisconnected } = this.session;
    const amended = { ...status, ...this.amendment(status, playback) };
    if (!isDisconnected || state.phase !== 'playing') return amended;
    return {
      ...amended,
      detail: t('ui.online.reconnecting'),
      isUrgent: true,
      isAnnounced: true,
      ...(amended.isQuestion && { isQuestion: false, buttons: [] }),
    };
  }

  tools(): Tool[] {
    const { commands, table, session } = this;
    const { t } = this.narrator;
    const hasMoved = table.steps.some(({ actor }) => actor === session.seat);
    const review: Tool | undefined = commands.openReview
      ? { icon: 'analysis', label: t('ui.review'), use: commands.openReview }
      : undefined;
    const takeBack: Tool = {
      icon: 'undo',
      label: t('ui.take_back'),
      use: () => commands.send({ type: 'offer', kind: 'take_back', new: true }),
      isDisabled: !this.isPlaying || !hasMoved || 'take_back' in session.state.offers,
    };
    const chat: Tool = {
      icon: 'chat',
      label: t('ui.chat'),
      use: () => commands.open('chat'),
      badge: commands.unreadLines,
    };
    return [
      namedTool(t, 'home', address({ page: 'gallery' })),
      ...(table.own.length > 0 ? [review ?? takeBack, chat] : []),
      namedTool(t, 'rules', () => commands.open('rules')),
      namedTool(t, 'menu', () => commands.open('menu')),
    ];
  }

  seatNote(seat: Seat): string | undefined {
    const presence = this.presenceOf(seat);
    return presence && this.narrator.t(`ui.presence.${presence}`);
  }

  portraitOf(seat: Seat): number | undefined {
    const { picture } = this.session.state.seats[seat] ?? {};
    return picture ? picture - 1 : undefined;
  }

  presenceOf(seat: Seat): 'here' | 'away' | 'covered' | undefined {
    const { present, covered } = this.session.state.seats[seat] ?? {};
    if (present === undefined || seat === this.session.seat) return undefined;
    if (covered && this.session.state.phase === 'playing') return 'covered';
    return present ? 'here' : 'away';
  }

  extra(): TemplateResult {
    if (this.table.own.length === 0) return html`${nothing}`;
    return html`<div class="over-status">${watcherCount(this.narrator.t, this.session.state)}</div>
      ${this.commands.identity} ${this.commands.chat()}`;
  }

  /** Another player's offer of a rematch or a game, for the screens that cover the status line. */
  get rematchOffer(): Amendment {
    const { state } = this.session;
    return state.next === undefined ? this.incomingOffer(nextTableOffer(state)) : undefined;
  }

  private get isPlaying(): boolean {
    const { own, snapshot } = this.table;
    return (
      this.session.state.phase === 'playing' && own.some((seat) => snapshot.playing.includes(seat))
    );
  }

  private amendment(status: Status, playback: Playback): Amendment {
    const { t } = this.narrator;
    if (status.isEnded) return this.afterTheGame(status);
    if (playback.earlier) {
      const back = { label: t('ui.back_to_game'), use: () => playback.jump() };
      return playback.live.result ? undefined : { buttons: [back] };
    }
    if (this.session.state.phase === 'expired') {
      return {
        seat: null,
        headline: t('ui.online.expired'),
        detail: t('ui.online.expired.about'),
        isAnnounced: true,
      };
    }
    if (playback.position.result) return undefined;
    if (this.session.state.freed) return { detail: freedNotice(this.narrator), isUrgent: true };
    if (!this.isPlaying) return { detail: t('ui.online.watching') };
    const isOwnTurn = status.seat === this.session.seat;
    const prompt = isOwnTurn ? status.detail : '';
    return (
      this.incomingOffer('draw') ??
      this.incomingOffer('take_back') ??
      (isOwnTurn ? undefined : this.absence(status.seat)) ??
      this.ownOffer('draw', prompt) ??
      this.ownOffer('take_back', prompt)
    );
  }

  private button(
    label: string,
    message: ClientMessage,
    more?: Partial<StatusButton>,
  ): StatusButton {
    return { label: this.narrator.t(label), use: () => this.commands.send(message), ...more };
  }

  private hasAgreed(kind: OfferKind): boolean | undefined {
    return this.session.state.offers[kind]?.agreed.some((seat) => seat === this.session.seat);
  }

  /** Shows an offer that is waiting for this person's answer. */
  private incomingOffer(kind: OfferKind, declineClasses = ''): Amendment {
    const offer = this.session.state.offers[kind];
    if (!offer || this.hasAgreed(kind)) return undefined;
    return {
      detail: this.narrator.t(`ui.offer.${kind}`, offerValues(this.narrator, offer)),
      buttons: [
        this.button(
          'ui.offer.accept',
          { type: 'accept', kind, offer: offer.id },
          { isPrimary: true },
        ),
        this.button(
          'ui.offer.decline',
          { type: 'decline', kind, offer: offer.id },
          { classes: declineClasses },
        ),
      ],
      isQuestion: true,
      isUrgent: true,
      isAnnounced: true,
    };
  }

  /** On the person's own turn, the game's `prompt` follows the offer. */
  private ownOffer(kind: OfferKind, prompt = ''): Amendment {
    const open = this.session.state.offers[kind];
    if (!open || !this.hasAgreed(kind)) return undefined;
    const offer = this.narrator.t(`ui.offer.${kind}.own`, offerValues(this.narrator, open));
    return { detail: prompt ? `${offer} · ${prompt}` : offer, isAnnounced: true };
  }

  /** Shows what can be done about the seat to move, if its player is away. */
  private absence(seat: Seat | null): Amendment {
    const { state, now } = this.session;
    const occupant = seat === null ? undefined : state.seats[seat];
    if (seat === null || occupant?.cover_at === undefined) return undefined;
    const { t } = this.narrator;
    const who = { name: this.narrator.name(seat) };
    const abort = this.button('ui.abort', { type: 'abort' }, { question: t('ui.abort.question') });
    const aborts = occupant.claim_aborts ? [abort] : [];
    const standIn = occupant.covered && state.opponents?.[seat]?.character;
    if (standIn)
      return { detail: t('ui.away.covered', { ...who, bot: t(`character.${standIn}`) }) };
    if (now < occupant.cover_at) return { detail: t('ui.away', who), buttons: aborts };

    const cover = this.button(
      'ui.away.cover',
      { type: 'cover', seat },
      { title: t('ui.away.cover.about', who) },
    );
    const claimLabel = this.table.departureDraws(seat, 'leave')
      ? 'ui.away.claim_draw'
      : 'ui.away.claim';
    const { setup, snapshot, own } = this.table;
    const isPartner = partnersOf(setup, seat).some((one) => own.includes(one));
    const claim = this.button(
      setup.teams || snapshot.playing.length === 2 ? claimLabel : 'ui.away.remove',
      { type: 'claim', seat },
      { title: t('ui.away.claim.about', who), question: t('ui.away.claim.question', who) },
    );
    const mayClaim = !isPartner && !occupant.claim_aborts && now >= (occupant.claim_at ?? Infinity);
    const buttons = [cover, ...(mayClaim ? [claim] : aborts)];
    return { detail: t('ui.away.gone', who), buttons, isUrgent: true, isAnnounced: true };
  }

  private afterTheGame(status: Status): Amendment {
    const { session, commands } = this;
    const { t } = this.narrator;
    const { diceCheck, state } = session;
    const summary = summaryButtons(session.game, () => commands.open('summary'));
    const passed = diceCheck && PASSED_DICE_TEXTS[diceCheck.kind];
    const reason = abortNotice(this.narrator, state) ?? status.detail;
    const ending = diceCheck
      ? { detail: passed ? t(passed, { reason }) : t('ui.dice.failed'), isUrgent: !passed }
      : { detail: state.freed ? freedNotice(this.narrator) : reason };
    const { next } = state;
    const kind = nextTableOffer(state);
    if (next !== undefined) {
      const follow = {
        label: t(`ui.${kind}.go`),
        use: () => commands.goToRematch(next),
        isPrimary: true,
      };
      return { ...ending, buttons: [follow, ...summary] };
    }
    if (this.table.own.length === 0) return { ...ending, buttons: summary };
    const open = state.offers[kind];
    const offer =
      open && this.hasAgreed(kind)
        ? this.button('ui.offer.withdraw', { type: 'decline', kind, offer: open.id })
        : this.button('ui.rematch', { type: 'offer', kind }, { isPrimary: true });
    const otherGame = mayOfferGame(session)
      ? [{ label: t('ui.other_game'), use: () => commands.open('other_game') }]
      : [];
    return (
      this.incomingOffer(kind, 'declines-rematch') ?? {
        ...ending,
        ...this.ownOffer(kind),
        buttons: [offer, ...otherGame, ...summary],
      }
    );
  }
}
