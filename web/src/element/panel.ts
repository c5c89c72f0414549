// The status line and the toolbar.

import { html, nothing, type TemplateResult } from 'lit';
import { markOf, type Action, type GameUi } from '../kit/game-ui';
import { icon, type IconName } from '../look/icons';
import type { Table } from '../table/table';
import type { Narrator } from '../texts/narrator';
import { isLeftToBots, type Status } from './status';

export type Command = 'rules' | 'restart' | 'menu' | 'summary' | 'nextRound' | 'skip';

export type PlayOn = 'here' | 'against_computer';

/** A few words in the status line, perhaps with something to do about them. */
export interface Notice {
  text: string;
  offer?: { label: string; accept: () => void };
}

export interface Panel {
  ui: GameUi;
  narrator: Narrator;
  /** Of the position that is shown. */
  view: unknown;
  command: (command: Command) => void;
  play: (move: string) => void;
  playOn: (way: PlayOn) => void;
}

function afterTheGame({ ui, narrator: { t }, command }: Panel): TemplateResult {
  const summary = html`<button class="button summary" @click=${() => command('summary')}>
    ${icon('chart')}<span>${t('ui.summary')}</span>
  </button>`;
  return html`<div class="offers">
    <button class="button primary" @click=${() => command('nextRound')}>
      ${t('ui.next_round')}
    </button>
    ${ui.summary ? summary : nothing}
  </div>`;
}

function actionButtons({ play }: Panel, actions: Action[]): TemplateResult {
  const button = ({ move, label }: Action) =>
    html`<button class="button" @click=${() => play(move)}>${label}</button>`;
  return html`<div class="offers actions">${actions.map(button)}</div>`;
}

function playOnButtons({ narrator, playOn }: Panel): TemplateResult {
  const hasBots = narrator.setup.seats.some((_, seat) => !narrator.isPerson(seat));
  const ways: PlayOn[] = hasBots ? ['here'] : ['here', 'against_computer'];
  const button = (way: PlayOn) =>
    html`<button
      class="button"
      title=${narrator.t(`ui.play_on.${way}.about`)}
      @click=${() => playOn(way)}
    >
      ${narrator.t(`ui.play_on.${way}`)}
    </button>`;
  return html`<div class="offers actions">${ways.map(button)}</div>`;
}

export function statusLine(
  panel: Panel,
  { seat, headline, detail, isSkippable, isResumable, actions = [] }: Status,
  notice: Notice | null,
  isEnded: boolean,
): TemplateResult {
  const { ui, narrator, view } = panel;
  const skip = { label: narrator.t('ui.skip'), accept: () => panel.command('skip') };
  const offer = notice?.offer ?? (isSkippable ? skip : undefined);
  return html`<div class="status paper ${isEnded ? 'ended' : ''}">
    ${seat === null ? nothing : html`<span class="mark">${markOf(ui, narrator, view, seat)}</span>`}
    <p>
      <bdi class="headline">${headline}</bdi>
      <span class="detail ${notice ? 'notice' : ''}">${notice?.text ?? detail}</span>
    </p>
    ${offer ? html`<button class="button" @click=${offer.accept}>${offer.label}</button>` : nothing}
    ${actions.length > 0 && !offer ? actionButtons(panel, actions) : nothing}
    ${isResumable && !offer ? playOnButtons(panel) : nothing}
    ${isEnded ? afterTheGame(panel) : nothing}
  </div>`;
}

/** A button that is off keeps its place in the tab order, so that the focus is never lost. */
export function toolbar(
  { narrator, command }: Panel,
  { snapshot, steps }: Table,
  home: string | undefined,
  retrace: (way: 'undo' | 'redo') => void,
): TemplateResult {
  const { t } = narrator;
  // Dealing and the computer's first move do not count, so a double tap restarts only once.
  const hasBegun =
    snapshot.result !== null ||
    steps.some(({ actor }) => actor !== 'chance' && narrator.isPerson(actor)) ||
    isLeftToBots(snapshot, narrator);
  const tool = (name: IconName, act: () => void, isOn = true) =>
    html`<button class="button plain" aria-disabled=${!isOn} @click=${isOn ? act : nothing}>
      ${icon(name)}<span>${t(`ui.${name}`)}</span>
    </button>`;
  const link = (address: string) =>
    html`<a class="button plain" href=${address}>${icon('home')}<span>${t('ui.home')}</span></a>`;
  return html`<div class="toolbar paper">
    ${home === undefined ? nothing : link(home)}
    ${tool('undo', () => retrace('undo'), snapshot.can_undo)}
    ${tool('redo', () => retrace('redo'), snapshot.can_redo)}
    ${tool('rules', () => command('rules'))} ${tool('restart', () => command('restart'), hasBegun)}
    ${tool('menu', () => command('menu'))}
  </div>`;
}
