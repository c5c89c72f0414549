import { html } from 'lit';
import type { SheetContent } from '../kit/board';
import type { Game } from '../kit/games';
import { settingsForm } from '../sheets/settings-form';
import type { Texts } from '../texts/texts';
import './data-form';
import './profile-switcher';

export type AppSheet = 'settings' | 'profiles';

interface AppSheetHost {
  texts: Texts;
  games: Game[];
  close: () => void;
  onImport: () => void;
}

/** The sheets that open over the gallery and the results. */
export function appSheet(
  name: AppSheet,
  { texts, games, close, onImport }: AppSheetHost,
): SheetContent {
  const { t } = texts;
  if (name === 'profiles') {
    const body = html`<ply-profile-switcher
      .texts=${texts}
      .games=${games}
      .close=${close}
    ></ply-profile-switcher>`;
    return { title: t('ui.profile.who'), body };
  }
  const body = html`<div class="stack">
    ${settingsForm(t)}
    <ply-data .texts=${texts} .onImport=${onImport}></ply-data>
  </div>`;
  return { title: t('ui.settings'), body };
}
