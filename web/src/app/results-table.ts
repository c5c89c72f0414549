import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../kit/games';
import type { Translate } from '../kit/game-ui';
import { allResults, OUTCOMES, type GameResult } from '../storage/results';

function tableOf({ texts }: Game, results: GameResult[]) {
  if (results.length === 0) return nothing;
  const { t } = texts;
  const byLevel = results.toSorted((one, other) => one.level - other.level);
  const levels = [...new Set(byLevel.map(({ levelName }) => levelName))];
  const row = (name: string) => {
    const count = (outcome: string) =>
      results.filter((result) => result.levelName === name && result.outcome === outcome).length;
    return html`<tr>
      <th scope="row">${texts.has(`level.${name}`) ? t(`level.${name}`) : name}</th>
      ${OUTCOMES.map((outcome) => html`<td>${count(outcome)}</td>`)}
    </tr>`;
  };
  return html`<div class="record paper">
    <h3>${t('name')}</h3>
    <table>
      <thead class="soft">
        <tr>
          <th scope="col">${t('ui.results.level')}</th>
          ${OUTCOMES.map((outcome) => html`<th scope="col">${t(`ui.results.${outcome}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${levels.map(row)}
      </tbody>
    </table>
  </div>`;
}

/** Wins, draws and losses against the computer, by game and level. */
export function resultsTables(games: Game[], t: Translate): TemplateResult {
  const results = Object.values(allResults());
  const tables = games.map((game) =>
    tableOf(
      game,
      results.filter((result) => result.game === game.info.id),
    ),
  );
  const none = html`<p class="record paper">${t('ui.results.none')}</p>`;
  return html`<section>
    <h2>${t('ui.results.title')}</h2>
    <div class="records">${results.length > 0 ? tables : none}</div>
  </section>`;
}
