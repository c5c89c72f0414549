import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { confirmButton } from '../kit/confirm';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { portrait } from '../look/portraits';
import {
  currentProfile,
  guestHasData,
  listProfiles,
  startGuest,
  switchProfile,
  type Profile,
} from '../storage/profiles';
import type { Texts } from '../texts/texts';
import './leave-form';
import './profile-form';
import { profileName, profilePicture } from './profile-label';

type Step = 'people' | 'add' | 'edit' | 'leave';

/** The body of the sheet that says who is playing. One tap on a person opens their profile. */
export class ProfileSwitcher extends LightElement {
  static override styles = css`
    .people {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(90px, 1fr));
      gap: 6px;
    }
    .people li {
      display: grid;
    }
    .people li:has(.confirm) {
      grid-column: 1 / -1;
    }
    .person.button {
      flex-direction: column;
      justify-content: start;
      gap: 4px;
      padding: 10px 2px 8px;
      font-size: 0.875em;
      line-height: 1.15;
      overflow-wrap: anywhere;
    }
    .person[aria-current='true'] {
      border-color: var(--_accent);
      background: var(--_tint);
      box-shadow: inset 0 0 0 1.5px var(--_accent);
    }
    .person > svg {
      width: 52px;
      height: 52px;
    }
    .person > .icon {
      padding: 10px;
      border: 1.5px dashed var(--_edge);
      border-radius: 50%;
    }
  `;
  static override properties: PropertyDeclarations = {
    texts: { attribute: false },
    step: { state: true },
  };

  declare texts: Texts;
  declare games: Game[];
  declare close: () => void;
  declare private step: Step | undefined;

  private async go(step: Step): Promise<void> {
    this.step = step;
    await this.updateComplete;
    if (step === 'people') this.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  }

  private person(label: string, picture: unknown, use: () => void, isOpen = false) {
    return html`<button class="button person" aria-current=${isOpen} @click=${use}>
      ${picture}<bdi>${label}</bdi>
    </button>`;
  }

  /** A guest who leaves loses their games and seats, so they are asked first if they have any. */
  private leavingButton(label: string, picture: unknown, act: () => void): TemplateResult {
    const { t } = this.texts;
    const button = (use: () => void) => this.person(label, picture, use);
    if (!guestHasData()) return button(act);
    return confirmButton(t, { question: t('ui.profile.guest.question'), button, act });
  }

  private choice(profile: Profile, open: Profile): TemplateResult {
    const [name, picture] = [profileName(profile, this.texts.t), profilePicture(profile)];
    if (profile.id === open.id) return this.person(name, picture, this.close, true);
    return this.leavingButton(name, picture, () => switchProfile(profile.id));
  }

  private renderPeople(): TemplateResult {
    const { t } = this.texts;
    const open = currentProfile();
    const guest = open.isGuest
      ? this.choice(open, open)
      : this.person(t('ui.profile.guest'), portrait(null), startGuest);
    const edit = html`<button class="button" @click=${() => this.go('edit')}>
      ${icon('setup')}${t('ui.profile.edit')}
    </button>`;
    return html`<div class="stack">
      <ul class="people">
        ${listProfiles().map((profile) => html`<li>${this.choice(profile, open)}</li>`)}
        <li>${guest}</li>
        <li>${this.leavingButton(t('ui.profile.add'), icon('plus'), () => void this.go('add'))}</li>
      </ul>
      <p class="soft">${t('ui.profile.about')}</p>
      <div class="menu">
        ${open.isGuest ? nothing : edit}
        <button class="button" @click=${() => this.go('leave')}>
          ${icon('leave')}${t('ui.leave')}
        </button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { step = 'people', texts, games } = this;
    const done = () => void this.go('people');
    if (step === 'people') return this.renderPeople();
    if (step === 'leave')
      return html`<ply-leave-form .texts=${texts} .games=${games} .done=${done}></ply-leave-form>`;
    const profile = step === 'edit' ? currentProfile() : undefined;
    return html`<ply-profile-form
      .texts=${texts}
      .profile=${profile}
      .done=${done}
    ></ply-profile-form>`;
  }
}

define('ply-profile-switcher', ProfileSwitcher);
