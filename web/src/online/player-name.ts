// Who is playing online: the open profile, under its name.

import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseRoute } from '../board/routes';
import type { Translate } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import {
  changeProfile,
  currentProfile,
  MAX_NAME_LENGTH,
  profileNamed,
  startAs,
  switchProfile,
  watchProfiles,
  type Profile,
} from '../storage/profiles';
import { hasOtherSeats } from './memberships';

export const playerNameStyles = css`
  .playing-as {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-width: 0;
    font-size: 0.875em;
  }
  .playing-as > span {
    max-height: 44px;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-weight: 600;
    line-height: 1.05;
    padding-block: 2px;
  }
  .playing-as .button {
    flex: none;
    padding: 0 8px;
    color: inherit;
    font-weight: 400;
    text-decoration: underline;
  }
  ply-player-name {
    display: block;
    min-width: 0;
  }
  .name-question {
    display: grid;
    gap: 6px;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
  .name-question p {
    font-weight: 600;
  }
  .name-question .button {
    padding-block: 4px;
    white-space: normal;
  }
`;

/** Asks the app round `target` for its list of profiles. */
export function askForProfiles(target: EventTarget | null): void {
  target?.dispatchEvent(new CustomEvent('ply-profiles', { bubbles: true, composed: true }));
}

/** "Playing as Mia", with a button for somebody else. */
export function playingAs(t: Translate, name: string): TemplateResult {
  return html`<p class="playing-as">
    <span>${name ? t('ui.online.playing_as', { name }) : t('ui.online.playing_as.nobody')}</span>
    <button
      type="button"
      class="button plain"
      @click=${({ target }: Event) => askForProfiles(target)}
    >
      ${t('ui.online.not_you')}
    </button>
  </p>`;
}

/** The field for the profile's name. If another name is typed, it asks whose name that is. */
export class PlayerName extends LightElement {
  static override styles = [playerNameStyles];
  static override properties: PropertyDeclarations = { t: { attribute: false } };

  declare t: Translate;

  /** The text of the field, once it has been changed. */
  private typed: string | undefined;
  private stopWatching: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = watchProfiles(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  /** Returns true if it is clear who plays. Otherwise it moves the focus to the question. */
  settle(): boolean {
    this.takeName();
    if (!this.hasQuestion) return true;
    const question = this.querySelector<HTMLElement>('.name-question');
    question?.scrollIntoView({ block: 'nearest' });
    question?.focus();
    return false;
  }

  /** The typed name, or "" if it is the profile's own. */
  private get otherName(): string {
    const typed = this.typed?.trim() ?? '';
    return typed === currentProfile().name ? '' : typed;
  }

  /** Another profile that has the typed name. */
  private get namesake(): Profile | undefined {
    const found = profileNamed(this.otherName);
    return found?.id === currentProfile().id ? undefined : found;
  }

  private get hasQuestion(): boolean {
    const { name } = currentProfile();
    const isOwnInOtherCase = name.toLowerCase() === this.otherName.toLowerCase();
    if (this.otherName === '' || isOwnInOtherCase) return false;
    if (name !== '' || this.namesake) return true;
    // Someone who typed no name may have left seats in this profile.
    const route = parseRoute(location.hash);
    return hasOtherSeats(route.page === 'table' ? route.id : undefined);
  }

  /** A name that needs no question, such as a profile's first, is simply taken. */
  private takeName(): void {
    if (this.otherName !== '' && !this.hasQuestion) this.rename();
  }

  private rename(): void {
    const name = this.otherName;
    this.typed = undefined;
    changeProfile(currentProfile().id, { name });
  }

  private async onInput(event: Event): Promise<void> {
    this.typed = (event.target as HTMLInputElement).value;
    this.requestUpdate();
    await this.updateComplete;
    if (this.hasQuestion) this.scrollIntoView({ block: 'nearest' });
  }

  private onChange(): void {
    this.takeName();
    if (this.typed?.trim() === '') this.typed = undefined;
    this.requestUpdate();
  }

  private renderQuestion(profile: Profile): TemplateResult {
    const { t, otherName, namesake } = this;
    const names = { name: namesake?.name ?? otherName, earlier: profile.name };
    const suffix = profile.name === '' ? '.nameless' : '';
    const openOther = () => (namesake ? switchProfile(namesake.id) : startAs(otherName));
    const rename = () => {
      this.rename();
      this.querySelector('input')?.focus();
    };
    const renameButton = html`<button type="button" class="button" @click=${rename}>
      ${t(`ui.online.name.rename${suffix}`, names)}
    </button>`;
    return html`<div
      class="name-question"
      role="group"
      aria-labelledby="name-question"
      tabindex="-1"
    >
      <p id="name-question">
        ${t(namesake ? 'ui.online.name.known' : `ui.online.name.question${suffix}`, names)}
      </p>
      <button type="button" class="button primary" @click=${openOther}>
        ${t(namesake ? 'ui.online.name.switch' : 'ui.online.name.add', names)}
      </button>
      ${namesake ? nothing : renameButton}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const profile = currentProfile();
    return html`<label class="text-field">
        <span class="field-label">${t('ui.online.name')}</span>
        <input
          class="entry"
          dir="auto"
          maxlength=${MAX_NAME_LENGTH}
          autocomplete="nickname"
          .value=${live(this.typed ?? profile.name)}
          @input=${(event: Event) => this.onInput(event)}
          @change=${() => this.onChange()}
        />
      </label>
      ${this.hasQuestion ? this.renderQuestion(profile) : playingAs(t, this.otherName || profile.name)}`;
  }
}

define('ply-player-name', PlayerName);

/** Call this before acting as the profile. It is false while the name field near `node` has a question. */
export function settleName(node: EventTarget | null): boolean {
  const root = node instanceof Node ? (node.getRootNode() as ParentNode) : undefined;
  return root?.querySelector<PlayerName>('ply-player-name')?.settle() ?? true;
}

/** A listener for clicks, which keeps links from being followed while the name has a question. */
export function holdLinksForName(event: Event): void {
  const isLink = event.target instanceof Element && event.target.closest('a');
  if (isLink && !settleName(event.target)) event.preventDefault();
}
