import {
  button,
  detail,
  expect,
  expectAccessible,
  headline,
} from '../../../tests/browser/fixtures';
import { homeUrl, clickUntilOver, test } from '../../../tests/browser/online';

test.use({ settings: { speed: 'instant', autoRoll: true } });

test(
  'three people and a bot finish a game online, and check its dice',
  { tag: '@slow' },
  async ({ host, person, table }) => {
    const request = { game: 'ludo', options: 'preset=quick', seats: 'human,human,bot:2,human' };
    const pages = await table(request, 'Ada', 'Bo', 'Cy');
    await clickUntilOver(pages, '.ludo-tray .ready:not([aria-label="Roll"])');
    for (const page of pages) await expect(detail(page)).toContainText('dice checked');
    await button(pages[0], 'Summary').click();
    await expect(pages[0].getByRole('dialog')).toContainText('Your own randomness went into them');
    await expectAccessible(pages[0]);

    // A spectator is given a key that the rolls do not follow.
    const id = pages[0].url().split('/').at(-1);
    const { body: record } = await host.ask(`api/matches/${id}`);
    const watcher = await person(homeUrl(host.port));
    await watcher.routeWebSocket(/socket$/, (socket) => {
      socket
        .connectToServer()
        .onMessage((text) => socket.send(String(text).replace(record.dice.entropy, 'other')));
    });
    await watcher.goto('about:blank');
    await watcher.goto(pages[0].url());
    await expect(headline(watcher)).toContainText('wins');
    await expect(detail(watcher)).toContainText('The dice failed their check');
  },
);
