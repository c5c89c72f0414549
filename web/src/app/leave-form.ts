import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { errorInfoOf } from '../engine/errors';
import { confirmButton } from '../kit/confirm';
import { alertBox } from '../kit/fields';
import { notDownloaded, type Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { exportSeats, openMemberships } from '../online/memberships';
import { backupText } from '../storage/backup';
import { download } from '../storage/downloads';
import { deviceGames } from '../storage/game-stores';
import { currentProfile, removeProfile, startGuest } from '../storage/profiles';
import type { Texts } from '../texts/texts';
import { profileName } from './profile-label';

/** Removes the open profile from this device, after offering a file and links to take along. */
export class LeaveForm extends LightElement {
  static override properties: PropertyDeclarations = {
    texts: { attribute: false },
    problem: { state: true },
  };

  declare texts: Texts;
  declare games: Game[];
  declare done: () => void;
  declare private problem: string | undefined;

  private readonly profile = currentProfile();
  private readonly hasSeats = openMemberships().length > 0;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasSeats) this.attempt(import('../online').catch(notDownloaded));
  }

  protected override firstUpdated(): void {
    this.querySelector('button')?.focus();
  }

  private attempt(work: Promise<unknown>): void {
    work.catch((thrown: unknown) => (this.problem = this.texts.explain(errorInfoOf(thrown))));
  }

  private async download(): Promise<void> {
    download('profile', await backupText(exportSeats()));
  }

  /** The games go first, so that a failure leaves a profile from which to try again. */
  private async leave(): Promise<void> {
    const { id, isGuest } = this.profile;
    if (isGuest) startGuest();
    else {
      await deviceGames().eraseProfile(id);
      removeProfile(id);
      // A game that was open in some tab may have been saved meanwhile.
      await deviceGames().eraseProfile(id);
    }
  }

  protected override render(): TemplateResult {
    const { texts } = this;
    const { t } = texts;
    const name = profileName(this.profile, t);
    const links = html`<ply-seat-links .games=${this.games} .texts=${texts}></ply-seat-links>`;
    return html`<div class="stack">
      <p>${t('ui.leave.about', { name })}</p>
      <button class="button" @click=${() => this.attempt(this.download())}>
        ${icon('download')}${t('ui.leave.download')}
      </button>
      <p class="soft">${t('ui.leave.download.about')}</p>
      ${this.hasSeats ? links : nothing} ${alertBox(this.problem ? [this.problem] : [])}
      ${confirmButton(t, {
        question: t('ui.leave.question', { name }),
        button: (ask) =>
          html`<button class="button primary" @click=${ask}>${t('ui.leave')}</button>`,
        act: () => this.attempt(this.leave()),
      })}
      <button class="button" @click=${this.done}>${t('ui.profile.cancel')}</button>
    </div>`;
  }
}

define('ply-leave-form', LeaveForm);
