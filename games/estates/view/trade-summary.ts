import type { Assets, PartyView, TradeView } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { at } from './at';
import { art } from './art';
import { seatToken, swatch } from './deed-card';
import type { Ledger } from './words';

export function partyTitle(ledger: Ledger, seat: number, key: string): TemplateResult {
  const name = ledger.narrator.name(seat);
  const text = seat === ledger.narrator.you ? ledger.t(`${key}.you`) : ledger.t(key, { name });
  return html`<span class="est-party">${seatToken(ledger, seat)}<bdi>${text}</bdi></span>`;
}

function things(ledger: Ledger, { deeds, cash, releases }: Assets): TemplateResult {
  const { view } = ledger;
  const picture = (code: string) => html`<span class="est-swatch">${art(code)}</span>`;
  const deed = (space: number) => {
    const note = at(view.deeds, space)?.mortgaged
      ? html` <i>${ledger.t('ui.mortgaged')}</i>`
      : nothing;
    return html`<li>${swatch(ledger, space)}<span>${ledger.spaceName(space)}${note}</span></li>`;
  };
  const release = (deck: number) =>
    html`<li>${picture(at(view.town.decks, deck).art)}<span>${view.town.release_name}</span></li>`;
  return html`<ul class="est-things">
    ${deeds.map(deed)} ${releases.map(release)}
    ${cash > 0 ? html`<li>${picture('coins')}<span>${ledger.money(cash)}</span></li>` : nothing}
  </ul>`;
}

/** The effects come first, so that a warning is never below the fold. */
function side(ledger: Ledger, party: PartyView, gets: Assets | null): TemplateResult {
  const effects = ledger
    .effects(party)
    .map(({ text, isGood }) => html`<li class=${isGood ? 'good' : 'bad'}>${text}</li>`);
  return html`<div>
    ${partyTitle(ledger, party.seat, gets ? 'ui.trade.gets' : 'ui.trade.for')}
    <ul class="est-effects">
      ${effects}
    </ul>
    ${gets ? things(ledger, gets) : nothing}
  </div>`;
}

/** An offer as its receiver sees it: what each side gets, and what that does for it. */
export function offerSummary(ledger: Ledger, { proposer, partner }: TradeView): TemplateResult {
  return html`<div class="est-sides">
    ${side(ledger, partner, proposer.gives)} ${side(ledger, proposer, partner.gives)}
  </div>`;
}

/** What a draft would do for each side. */
export function draftSummary(ledger: Ledger, { proposer, partner }: TradeView): TemplateResult {
  return html`<div class="est-sides">
    ${side(ledger, proposer, null)} ${side(ledger, partner, null)}
  </div>`;
}
