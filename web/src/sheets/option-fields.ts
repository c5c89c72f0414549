import { html, nothing, type TemplateResult } from 'lit';
import type { OptionSpec, OptionValue } from '../engine/protocol';
import type { Texts } from '../texts/texts';
import { chipsField, numberField, switchField } from '../kit/fields';

/** The control for one declared option. The setup form draws the first seat and documents itself. */
export function optionField(
  spec: Exclude<OptionSpec, { type: 'document' }>,
  value: OptionValue,
  change: (value: OptionValue) => void,
  texts: Texts,
): TemplateResult | typeof nothing {
  const { t } = texts;
  const key = `option.${spec.key}`;
  const about = texts.has(`${key}.about`) ? t(`${key}.about`) : undefined;
  const explained = (field: TemplateResult) =>
    about
      ? html`<div>
          ${field}
          <p class="soft">${about}</p>
        </div>`
      : field;

  switch (spec.type) {
    case 'flag':
      return switchField(t(key), value === true, change, about);
    case 'number':
      return explained(numberField(t(key), Number(value), spec, change, t));
    case 'choice': {
      const chips = spec.choices.map((choice) => ({ value: choice, label: t(`${key}.${choice}`) }));
      return explained(chipsField<OptionValue>(key, t(key), chips, value, change));
    }
    case 'first_seat':
      return nothing;
  }
}
