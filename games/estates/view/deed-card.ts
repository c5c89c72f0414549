import type { Seat } from '@plyboard/kit';
import type { Space } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { at } from './at';
import { art, hotel, house } from './art';
import { groupBackground } from './patterns';
import { token } from './tokens';
import type { Presenter } from './presenter';

/** A deed's number of buildings when it has a hotel. */
const HOTEL = 5;

export function seatToken({ narrator }: Presenter, seat: Seat): TemplateResult {
  return token(narrator.seatCode(seat));
}

export function buildings(count: number): TemplateResult[] {
  return count === HOTEL ? [hotel] : Array.from({ length: count }, () => house);
}

/** The style of a band in a street's colour and pattern. */
export function bandStyle({ view: { town } }: Presenter, { group }: Space) {
  return styleMap({ background: group === null ? null : groupBackground(at(town.groups, group)) });
}

/** The small icon of a deed in a list. */
export function swatch(presenter: Presenter, index: number): TemplateResult {
  const space = at(presenter.view.town.spaces, index);
  return html`<span class="est-swatch" style=${bandStyle(presenter, space)}
    >${space.group === null ? art(space.art) : nothing}</span
  >`;
}

function rents(
  presenter: Presenter,
  { kind, rent, group_rent: groupRent }: Space,
): [string, string][] {
  const { t } = presenter;
  if (kind === 'utility') {
    return rent.map((times, index) => [
      t('ui.rent.owned', { count: index + 1 }),
      t('ui.times_roll', { times }),
    ]);
  }
  if (kind === 'station') {
    return rent.map((sum, index) => [
      t('ui.rent.owned', { count: index + 1 }),
      presenter.money(sum),
    ]);
  }
  const rows = rent.map((sum, houses): [string, string] => [
    t(houses === HOTEL ? 'ui.rent.hotel' : 'ui.rent.houses', { houses }),
    presenter.money(sum),
  ]);
  return rows.toSpliced(1, 0, [t('ui.rent.group'), presenter.money(groupRent)]);
}

export function deedHeading(presenter: Presenter, index: number): TemplateResult {
  const { town } = presenter.view;
  const space = at(town.spaces, index);
  const kind =
    space.group === null ? presenter.t(`ui.kind.${space.kind}`) : at(town.groups, space.group).name;
  return html`<div class="est-deed-head" style=${bandStyle(presenter, space)}>
    <div>
      ${art(space.art)}
      <p><b>${space.name}</b><span>${kind}</span></p>
    </div>
  </div>`;
}

/** A title deed with its table of rents. */
export function deedCard(presenter: Presenter, index: number): TemplateResult {
  const space = at(presenter.view.town.spaces, index);
  const cost = (key: string, sum: number): [string, string][] =>
    sum > 0 ? [[presenter.t(key), presenter.money(sum)]] : [];
  const table = (rows: [string, string][]) =>
    html`<dl>
      ${rows.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`;
  const costs = [
    ...cost('ui.house_cost', space.house_cost),
    ...cost('ui.mortgage_value', space.mortgage),
  ];
  return html`<div class="est-deed">
    ${deedHeading(presenter, index)}
    ${space.price > 0 ? [table(rents(presenter, space)), table(costs)] : nothing}
  </div>`;
}
