// Parses an ICU message, and adapts it to right-to-left text or to the pseudo-language.

import {
  createLiteralElement,
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { directionOf, PSEUDO_LANGUAGE } from './languages';

type Elements = MessageFormatElement[];

const BEGIN_ISOLATE = createLiteralElement('\u2068');
const BEGIN_LEFT_TO_RIGHT = createLiteralElement('\u2066');
const END_ISOLATE = createLiteralElement('\u2069');
const RIGHT_TO_LEFT_LETTER = /\p{Script=Arabic}/u;
/** Matches a message that is a number or a formula, such as "−{money}" and "7 × 6". */
const FIGURE = /^[−+\d]|, number/;
const ACCENTED = 'áƀçðéƒĝĥíĵķľɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĽṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const hasBranches = (element: MessageFormatElement) =>
  isPluralElement(element) || isSelectElement(element);

/** Applies `change` to the message, and to each branch of its plurals and selects. */
function inEveryBranch(elements: Elements, change: (elements: Elements) => Elements): Elements {
  for (const element of elements.filter(hasBranches)) {
    for (const branch of Object.values(element.options)) {
      branch.value = inEveryBranch(branch.value, change);
    }
  }
  return change(elements);
}

/** Gives each run of values its own direction, so that "−3", "5+3" and "e4" keep their order. */
function isolateValues(elements: Elements): Elements {
  const isValue = (element: MessageFormatElement | undefined) =>
    element !== undefined && !isLiteralElement(element) && !hasBranches(element);
  return elements.flatMap((element, index): Elements => {
    if (!isValue(element)) return [element];
    return [
      ...(isValue(elements[index - 1]) ? [] : [BEGIN_ISOLATE]),
      element,
      ...(isValue(elements[index + 1]) ? [] : [END_ISOLATE]),
    ];
  });
}

function accentWords(elements: Elements): Elements {
  const accent = (letter: string) => ACCENTED.charAt(PLAIN.indexOf(letter));
  return elements.map((element) =>
    isLiteralElement(element)
      ? createLiteralElement(element.value.replace(/[a-z]/gi, accent))
      : element,
  );
}

export function parseMessage(message: string, language: string): Elements {
  const elements = parse(message, { ignoreTag: true, shouldParseSkeletons: true });
  if (language === PSEUDO_LANGUAGE) return inEveryBranch(elements, accentWords);
  if (directionOf(language) === 'ltr') return elements;
  return FIGURE.test(message) && !RIGHT_TO_LEFT_LETTER.test(message)
    ? [BEGIN_LEFT_TO_RIGHT, ...elements, END_ISOLATE]
    : inEveryBranch(elements, isolateValues);
}
