// The editor's controls for the words of a position, and for the rules.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { withDefaults, type OptionSpec, type OptionValue } from '../engine/protocol';
import { chipsField, numberField } from '../kit/fields';
import type { Game } from '../kit/games';
import type { EditorChoice, EditorField } from '../kit/position-editor';
import { isInUse, optionField } from '../sheets/option-fields';
import type { Draft, DraftRules } from './draft';

/** A field with more choices than this is a list. */
const MAX_CHIPS = 4;

type Choose = (value: string, isOn: boolean) => void;

export function wordField(draft: Draft, field: EditorField, choose: Choose): TemplateResult {
  const { word, label, choices, isMultiple } = field;
  const isChosen = ({ value }: EditorChoice) => draft.isChosen(field, value);
  if (isMultiple) {
    const chip = (choice: EditorChoice) =>
      html`<label class="chip">
        <input
          type="checkbox"
          .checked=${live(isChosen(choice))}
          @change=${() => choose(choice.value, !isChosen(choice))}
        />
        ${choice.label}
      </label>`;
    return html`<fieldset class="editor-multiple">
      <legend>${label}</legend>
      <div class="chips">${choices.map(chip)}</div>
    </fieldset>`;
  }
  const chosen = choices.find(isChosen)?.value;
  if (choices.length <= MAX_CHIPS)
    return chipsField(`word-${word}`, label, choices, chosen, (value) => choose(value, true));
  const option = (choice: EditorChoice) =>
    html`<option value=${choice.value} .selected=${live(isChosen(choice))}>
      ${choice.label}
    </option>`;
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value, true);
  return html`<label class="row-field">
    <span>${label}</span>
    <select class="entry" @change=${onChange}>
      ${choices.map(option)}
    </select>
  </label>`;
}

export function rulesFields(
  { info, texts }: Game,
  { start, rules }: Draft,
  change: (rules: DraftRules) => void,
): TemplateResult {
  const { t } = texts;
  const options = withDefaults(info, start.setup.options);
  const field = (spec: OptionSpec) => {
    if (spec.type === 'document' || !isInUse(spec, options)) return nothing;
    const set = (value: OptionValue) =>
      change({ ...rules, options: { ...start.setup.options, [spec.key]: value } });
    return optionField(spec, options[spec.key] ?? spec.default, set, texts);
  };
  const setSeats = (seats: number) => change({ ...rules, seats });
  const hasSeatCounts = info.seats.max > info.seats.min;
  return html`<details>
    <summary>${t('ui.rules')}</summary>
    <div class="stack">
      ${hasSeatCounts ? numberField(t('ui.editor.seats'), rules.seats, info.seats, setSeats, t) : nothing}
      ${info.options.map(field)}
    </div>
  </details>`;
}
