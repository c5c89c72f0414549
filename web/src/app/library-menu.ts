// The ways from a game or its analysis into links, studies and the position editor.

import { notDownloaded } from '../kit/games';
import type { LibraryMenu } from '../modes/app-context';
import type { MenuItem } from '../sheets/game-sheets';

export const loadLibrary = () => import('../library').catch(notDownloaded);

type Library = Awaited<ReturnType<typeof loadLibrary>>;

export const libraryMenu: LibraryMenu = ({ game, runtime: { engine } }, table, shown, host) => {
  const item = (icon: MenuItem['icon'], key: string, use: (library: Library) => unknown) => ({
    icon,
    label: game.texts.t(key),
    use: () => void loadLibrary().then(use).catch(host.fail),
  });
  const share = item('share', 'ui.copy_link', ({ gameLinkSheet }) =>
    host.showSheet(gameLinkSheet(game, engine, shown())),
  );
  const keep = item('plus', 'ui.keep_as_study', ({ openAsStudy }) => {
    const { record, path } = shown();
    host.noteHelp();
    return openAsStudy([record], path);
  });
  const edit = item('pen', 'ui.edit_position', ({ editorAddress, openEditor }) => {
    const { position } = table.look(shown().path.length);
    host.noteHelp();
    host.confirmExit(() => openEditor(editorAddress(game.info, table.setup, position ?? '')));
  });
  return table.snapshot.position === null ? [share, keep] : [share, keep, edit];
};
