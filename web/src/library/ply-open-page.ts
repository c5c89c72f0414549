import { css, html, type TemplateResult } from 'lit';
import { define, LightElement } from '../kit/light-element';
import { openAtOwnTable } from '../modes/open-game';
import '../sheets/open-form';
import type { Texts } from '../texts/texts';
import { openAsStudy } from './chapters';

const styles = css`
  ply-open-page {
    display: block;
    max-width: 620px;
    margin-inline: auto;
  }
  ply-open-page > .paper {
    padding: 14px 18px 18px;
  }
`;

/** The page that opens a file or a text of any game, at its table or as a study. */
export class OpenPage extends LightElement {
  static override styles = [styles];

  declare route: { as?: 'study' };
  declare texts: Texts;

  protected override render(): TemplateResult {
    const isForStudy = this.route.as === 'study';
    return html`<h2>${this.texts.t(isForStudy ? 'ui.library.new' : 'ui.open')}</h2>
      <div class="paper">
        <ply-open
          .texts=${this.texts}
          .openOther=${openAtOwnTable}
          .openStudy=${openAsStudy}
          .isForStudy=${isForStudy}
        ></ply-open>
      </div>`;
  }
}

define('ply-open-page', OpenPage);
