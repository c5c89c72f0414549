// What the home page offers beside the games. A new activity is one more function in ACTIVITIES.

import { html, nothing } from 'lit';
import { address, type Route } from '../board/routes';
import type { Translate } from '../kit/game-ui';
import type { Game } from '../kit/games';
import { icon, type IconName } from '../look/icons';

interface Activity {
  icon: IconName;
  /** The key of its title. The key of its description has `.about` added. */
  title: string;
  route: Route;
}

function explorer(games: Game[]): Activity | undefined {
  const game = games.find(({ info }) => info.minimax_example)?.info.id;
  return game ? { icon: 'tree', title: 'ui.explorer', route: { page: 'think', game } } : undefined;
}

const studies = (): Activity => ({ icon: 'pen', title: 'ui.studies', route: { page: 'studies' } });
const openGame = (): Activity => ({ icon: 'upload', title: 'ui.open', route: { page: 'open' } });

/** Each returns undefined if these games do not offer it. */
const ACTIVITIES = [studies, openGame, explorer];

export function activities(games: Game[], t: Translate) {
  const offered = ACTIVITIES.flatMap((activity) => activity(games) ?? []);
  if (offered.length === 0) return nothing;
  const entry = ({ icon: name, title, route }: Activity) =>
    html`<li>
      <a class="paper" href=${address(route)}>
        ${icon(name)}
        <span class="words"
          ><b>${t(title)}</b><span class="soft">${t(`${title}.about`)}</span></span
        >
      </a>
    </li>`;
  return html`<ul class="activities" aria-label=${t('ui.activities')}>
    ${offered.map(entry)}
  </ul>`;
}
