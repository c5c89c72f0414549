import type { Assets, PartyView, TradeView } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { at } from './at';
import { art } from './art';
import { seatToken, swatch } from './deed-card';
import type { Presenter } from './presenter';

export function partyTitle(presenter: Presenter, seat: number, key: string): TemplateResult {
  const text = presenter.addressed(key, seat);
  return html`<span class="est-party">${seatToken(presenter, seat)}<bdi>${text}</bdi></span>`;
}

function assetList(presenter: Presenter, { deeds, cash, releases }: Assets): TemplateResult {
  const { view } = presenter;
  const picture = (code: string) => html`<span class="est-swatch">${art(code)}</span>`;
  const deed = (space: number) => {
    const note = at(view.deeds, space)?.mortgaged
      ? html` <i>${presenter.t('ui.mortgaged')}</i>`
      : nothing;
    return html`<li>
      ${swatch(presenter, space)}<span>${presenter.spaceName(space)}${note}</span>
    </li>`;
  };
  const release = (deck: number) =>
    html`<li>${picture(at(view.town.decks, deck).art)}<span>${view.town.release_name}</span></li>`;
  return html`<ul class="est-assets">
    ${deeds.map(deed)} ${releases.map(release)}
    ${cash > 0 ? html`<li>${picture('coins')}<span>${presenter.money(cash)}</span></li>` : nothing}
  </ul>`;
}

/** The effects come first, so that a warning is never below the fold. */
function side(presenter: Presenter, party: PartyView, gets: Assets | null): TemplateResult {
  const effects = presenter
    .effects(party)
    .map(({ text, isGood }) => html`<li class=${isGood ? 'good' : 'bad'}>${text}</li>`);
  return html`<div>
    ${partyTitle(presenter, party.seat, gets ? 'ui.trade.gets' : 'ui.trade.for')}
    <ul class="est-effects">
      ${effects}
    </ul>
    ${gets ? assetList(presenter, gets) : nothing}
  </div>`;
}

/** An offer as its receiver sees it: what each side gets, and what that does for it. */
export function offerSummary(
  presenter: Presenter,
  { proposer, partner }: TradeView,
): TemplateResult {
  return html`<div class="est-sides">
    ${side(presenter, partner, proposer.gives)} ${side(presenter, proposer, partner.gives)}
  </div>`;
}

/** The effects of a draft on each side. */
export function draftSummary(
  presenter: Presenter,
  { proposer, partner }: TradeView,
): TemplateResult {
  return html`<div class="est-sides">
    ${side(presenter, proposer, null)} ${side(presenter, partner, null)}
  </div>`;
}
