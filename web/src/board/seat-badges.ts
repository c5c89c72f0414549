// The badges on a seat's card: a head start, and a team.

import { css, html, nothing, type TemplateResult } from 'lit';
import { partnersOf, type Seat } from '../engine/protocol';
import type { GameUi } from '../kit/game-ui';
import { icon } from '../look/icons';
import type { Narrator } from '../texts/narrator';

export const seatBadgeStyles = css`
  .seat-badge {
    position: absolute;
    z-index: 2;
    display: flex;
    height: 17px;
    padding: 1.5px;
    border-radius: 10px;
    background: var(--_paper);
    box-shadow: 0 0 0 1px var(--_rule);
  }
  .seat-badge svg {
    width: 14px;
    height: 14px;
  }
  .seat-badge.has-odds {
    inset-block-start: 0;
    inset-inline-start: calc(min(100cqh, 28cqw) - 14px);
    background: var(--_accent);
    color: var(--_paper);
  }
  .seat-badge.partner {
    inset-block-end: -2px;
    inset-inline-end: -2px;
  }
  /* Only a clock leaves room for it in the last line of a narrow card. */
  @container seat (width < 160px) {
    .player:not(:has(ply-clock)) .seat-badge.partner {
      inset-block: -4px auto;
    }
    .player:not(:has(ply-clock, .wins.none)) .seat-badge.partner {
      inset-inline-end: 14px;
    }
  }
`;

export function seatBadges(ui: GameUi, narrator: Narrator, seat: Seat): TemplateResult {
  const { setup } = narrator;
  const badge = (kind: string, label: string, picture: unknown) =>
    html`<span class="seat-badge ${kind}" role="img" aria-label=${label} title=${label}
      >${picture}</span
    >`;
  const partners = partnersOf(setup, seat);
  // Partners have the same badge, with all their pieces.
  const pieces = [seat, ...partners].toSorted().map((one) => ui.pieceIcon(narrator.seatCode(one)));
  return html`${setup.odds?.seats.includes(seat) ? badge('has-odds', narrator.odds(), icon('plus')) : nothing}
  ${partners.length > 0 ? badge('partner', narrator.partners(seat), pieces) : nothing}`;
}
