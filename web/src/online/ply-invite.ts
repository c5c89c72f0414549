import { html, nothing, type TemplateResult } from 'lit';
import { TableFrame, errorCard } from '../board/table-frame';
import type { ErrorInfo, MatchSetup } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime, type Game, type Runtime } from '../kit/games';
import { define } from '../kit/light-element';
import { address } from '../board/routes';
import { Sheets } from '../sheets/sheet';
import { pictureOf } from '../table/previews';
import './invite-form';
import { roomStyles } from './room-styles';

const ONLINE_PAGE = address({ page: 'online' });

/** The page that creates an online table. */
export class PlyInvite extends TableFrame {
  static override styles = roomStyles;

  declare gameId: string;

  private readonly sheets = new Sheets<'invite'>(this, () => undefined);
  private loaded: { game: Game; runtime: Runtime; initial: MatchSetup } | undefined;
  private error: ErrorInfo | null = null;

  protected override firstUpdated(): void {
    void this.load();
  }

  protected override languageChanged(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    try {
      const [game, runtime] = await Promise.all([
        loadGame(this.gameId, this.language),
        loadRuntime(this.gameId),
      ]);
      const { setup } = pictureOf(runtime.engine, { ...game.quick, game: this.gameId });
      const initial = { ...setup, seats: setup.seats.map(() => ({ player: 'human' })) };
      this.loaded = { game, runtime, initial };
      this.sheets.open('invite');
    } catch (thrown) {
      this.error = errorInfoOf(thrown);
      this.requestUpdate();
    }
  }

  protected override render(): TemplateResult {
    const { loaded, error } = this;
    const texts = loaded?.game.texts ?? this.shellTexts;
    const { t } = texts;
    if (!loaded) {
      const actions = { retry: () => void this.load(), home: address({ page: 'gallery' }) };
      const card = error && errorCard(texts, t('ui.trouble'), texts.explain(error), actions);
      return this.renderFrame(texts, card ?? nothing);
    }
    const body = html`<ply-invite-form
      .game=${loaded.game}
      .engine=${loaded.runtime.engine}
      .initial=${loaded.initial}
    ></ply-invite-form>`;
    const sheet = { title: t('ui.invite.title', { game: t('name') }), body };
    return this.renderFrame(
      texts,
      this.sheets.renderAsPage(sheet, t, () => location.assign(ONLINE_PAGE)),
    );
  }
}

define('ply-invite', PlyInvite);
