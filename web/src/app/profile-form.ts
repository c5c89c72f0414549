import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { errorInfoOf } from '../engine/errors';
import { alertBox, chipsField } from '../kit/fields';
import { define, LightElement } from '../kit/light-element';
import { portrait, PORTRAIT_NAMES } from '../look/portraits';
import {
  addProfile,
  changeProfile,
  currentProfile,
  freePicture,
  MAX_NAME_LENGTH,
  profileNamed,
  switchProfile,
  type Profile,
} from '../storage/profiles';
import type { Texts } from '../texts/texts';

/** Adds a person, or changes the name and the picture of one. */
export class ProfileForm extends LightElement {
  static override styles = css`
    .portraits .chips {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(56px, 1fr));
    }
    .portraits .chip {
      padding: 5px;
    }
  `;
  static override properties: PropertyDeclarations = { texts: { attribute: false } };

  declare texts: Texts;
  /** The profile to change. Without one the form adds a person, and opens their profile. */
  declare profile: Profile | undefined;
  declare done: () => void;

  private name = '';
  /** The name of the person who has played here so far, if they have none yet. */
  private earlierName: string | undefined;
  private picture = 0;
  private problem = '';

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const open = currentProfile();
    this.name = this.profile?.name ?? '';
    this.picture = this.profile?.picture ?? freePicture();
    if (!this.profile && !open.name && !open.isGuest)
      this.earlierName = this.texts.t('ui.profile.unnamed');
  }

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  /** A seat belongs to the profile that has its name, so two profiles may not share one. */
  private problemWith(names: string[]): string {
    const { t } = this.texts;
    if (names.includes('')) return t('ui.profile.needs_name');
    const isTaken = (name: string, at: number) =>
      ![undefined, this.profile?.id].includes(profileNamed(name)?.id) ||
      [t('ui.profile.guest'), ...names.slice(0, at)].some(
        (other) => other.toLowerCase() === name.toLowerCase(),
      );
    const taken = names.find(isTaken);
    return taken === undefined ? '' : t('ui.profile.name_taken', { name: taken });
  }

  private submit(event: Event): void {
    event.preventDefault();
    const { profile, picture } = this;
    const name = this.name.trim();
    const earlier = this.earlierName?.trim();
    this.problem = this.problemWith(earlier === undefined ? [name] : [name, earlier]);
    this.requestUpdate();
    if (this.problem) return;
    if (earlier) changeProfile(currentProfile().id, { name: earlier });
    if (profile) changeProfile(profile.id, { name, picture });
    else if (!this.add(name)) return;
    this.done();
  }

  private add(name: string): boolean {
    try {
      switchProfile(addProfile(name, this.picture).id);
      return true;
    } catch (thrown) {
      this.problem = this.texts.explain(errorInfoOf(thrown));
      return false;
    }
  }

  private nameField(label: string, member: 'name' | 'earlierName'): TemplateResult {
    const change = ({ target }: Event) => (this[member] = (target as HTMLInputElement).value);
    return html`<label class="text-field">
      <span class="field-label">${label}</span>
      <input
        class="entry"
        maxlength=${MAX_NAME_LENGTH}
        autocomplete="off"
        .value=${live(this[member] ?? '')}
        @input=${change}
      />
    </label>`;
  }

  protected override render(): TemplateResult {
    const { t } = this.texts;
    const pictures = PORTRAIT_NAMES.map((name, value) => ({
      value,
      label: html`${portrait(value)}<span class="unseen">${t(`ui.portrait.${name}`)}</span>`,
    }));
    const choose = (picture: number) => {
      this.picture = picture;
      this.requestUpdate();
    };
    return html`<form class="stack" novalidate @submit=${(event: Event) => this.submit(event)}>
      ${this.nameField(t('ui.profile.name'), 'name')}
      <div class="portraits">
        ${chipsField('portrait', t('ui.profile.picture'), pictures, this.picture, choose)}
      </div>
      ${this.earlierName === undefined ? nothing : this.nameField(t('ui.profile.earlier'), 'earlierName')}
      ${alertBox(this.problem ? [this.problem] : [])}
      <div class="button-row">
        <button type="button" class="button" @click=${this.done}>${t('ui.profile.cancel')}</button>
        <button class="button primary">
          ${t(this.profile ? 'ui.profile.save' : 'ui.profile.add.submit')}
        </button>
      </div>
    </form>`;
  }
}

define('ply-profile-form', ProfileForm);
