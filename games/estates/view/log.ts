import { define, type Step } from '@plyboard/kit';
import type { Event } from '@plyboard/types/estates';
import { html, type TemplateResult } from 'lit';
import { logList } from './panel';
import { Sheet } from './sheet';
import { logLines } from './presenter';

/** Everything that has happened, by rounds, with the latest round first. */
export class LogSheet extends Sheet {
  steps: readonly Step<Event>[] = [];

  protected override render(): TemplateResult {
    const { presenter } = this.controls;
    const rounds: Event[][] = [[]];
    for (const event of this.steps.flatMap(({ events }) => events)) {
      if (event.type === 'round_ended') rounds.push([]);
      else rounds.at(-1)?.push(event);
    }
    const sections = rounds.map(
      (events, index) =>
        html`<section>
          <h3>${presenter.t('ui.round', { round: index + 1 })}</h3>
          ${logList(presenter, logLines(events, presenter.narrator))}
        </section>`,
    );
    return html`<div class="stack">${sections.reverse()}</div>`;
  }
}

define('ply-estates-log', LogSheet);
