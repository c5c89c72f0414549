import { Board, define, markIcon, type GameUi, type Motion, type Step } from '@plyboard/kit';
import { css, html, type TemplateResult } from 'lit';

interface View {
  rows: number[];
}

interface Took {
  type: 'took';
  seat: number;
  row: number;
  count: number;
}

class NimBoard extends Board<View, Took> {
  static override styles = [
    css`
      ply-nim {
        display: grid;
        place-content: center;
        gap: 2cqmin;
        width: 100%;
        height: 100%;
        direction: ltr;
      }
      .nim-row {
        display: flex;
        gap: 2cqmin;
        height: 14cqmin;
      }
      .nim-stone {
        width: 14cqmin;
        border: 0;
        border-radius: 50%;
        background: radial-gradient(circle at 35% 30%, #9aa3ab, #3b4248);
        box-shadow: var(--_lift);
      }
      .nim-stone:hover,
      .nim-stone:hover ~ .nim-stone {
        opacity: 0.6;
      }
    `,
  ];

  present(_step: Step<Took>, motion: Motion): void {
    motion.sound('take');
  }

  settle(): void {
    // `present` leaves nothing behind.
  }

  private stone(row: number, count: number): TemplateResult {
    if (this.isStill) return html`<span class="nim-stone"></span>`;
    return html`<button
      class="nim-stone"
      aria-label=${this.narrator.t('ui.take', { row, count })}
      aria-disabled=${!this.canAct}
      @click=${() => this.play(`${row}-${count}`)}
    ></button>`;
  }

  protected override render(): TemplateResult[] {
    return this.view.rows.map((size, index) => {
      const stones = Array.from({ length: size }, (_, at) => this.stone(index + 1, size - at));
      return html`<div class="nim-row">${stones}</div>`;
    });
  }
}

define('ply-nim', NimBoard);

const ui: GameUi<View, Took> = {
  createBoard: () => new NimBoard(),
  mark: markIcon,
  prompt: (_position, { t }) => t('ui.prompt'),
  listing: ({ move, events: [event] }) =>
    event?.type === 'took' ? { seat: event.seat, text: move } : null,
  rules: (_options, t) => [
    { title: t('rules.take.title'), figure: markIcon('o'), sentences: [t('rules.take')] },
  ],
};

export default ui;
