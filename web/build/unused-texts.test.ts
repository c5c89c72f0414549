import { expect, test } from 'vitest';
import { engineSource, unusedTexts } from './unused-texts';

const unusedOf = (keys: string[], script: string, source = '') =>
  keys.filter((key) => unusedTexts(script, source).some((start) => key.startsWith(start)));

test('a text of the screen is unused unless the script names its key or builds it', () => {
  const keys = ['ui.link.copy', 'ui.link.of.game', 'ui.undo.done'];
  expect(unusedOf(keys, '')).toEqual(keys);
  expect(unusedOf(keys, 't(`ui.link.of.${kind}`)')).toEqual(['ui.link.copy', 'ui.undo.done']);
  expect(unusedOf(keys, 't("ui.link.copy")')).toEqual(['ui.link.of.game', 'ui.undo.done']);
  expect(unusedOf(keys, 't(`ui.${action}.done`)')).toEqual(['ui.link.copy', 'ui.link.of.game']);
});

test('an error is unused unless the script or the engine can raise it', () => {
  const keys = ['error.chat_empty', 'error.game_over', 'error.link_damaged'];
  expect(unusedOf(keys, 'codedError("link_damaged")', engineSource('ludo'))).toEqual([
    'error.chat_empty',
  ]);
});
