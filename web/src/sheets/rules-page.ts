import { css, html, type TemplateResult } from 'lit';
import type { MatchSetup } from '../engine/protocol';
import type { Game } from '../kit/games';
import { optionValues, type RuleSection } from '../kit/game-ui';
import { icon } from '../look/icons';
import { joinSentences } from '../texts/texts';

export const rulesStyles = css`
  .rule {
    display: grid;
    grid-template-columns: 52px 1fr;
    gap: 3px 14px;
    align-content: start;
  }
  .rule .figure {
    grid-row: span 2;
    width: 52px;
    height: 52px;
    padding: 7px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_shade);
  }
  .rule .figure > svg {
    width: 100%;
    height: 100%;
  }
  .rule h3 {
    font-size: 1.1em;
  }
`;

/** Shows the rules under a match's options and revision, and the keyboard controls. */
export function rulesPage(
  { ui, texts: { t } }: Game,
  { options, revision }: MatchSetup,
): TemplateResult {
  const values = optionValues(options);
  const section = (title: string, figure: TemplateResult, sentences: string[]) =>
    html`<section class="rule">
      <div class="figure">${figure}</div>
      <h3>${title}</h3>
      <p>${joinSentences(sentences)}</p>
    </section>`;
  const rule = ({ name, figure, sentences = [name] }: RuleSection) =>
    section(
      t(`rules.${name}.title`),
      figure,
      sentences.map((key) => t(`rules.${key}`, values)),
    );
  const keys = section(t('ui.keys'), icon('keys'), [t('rules.keys'), t('ui.keys.menu')]);
  return html`<div class="stack">${[...ui.rules(options, revision).map(rule), keys]}</div>`;
}
