import { expect, test } from 'vitest';
import { AdBreaks } from './ad-breaks';
import { NO_PORTAL } from './portal';

test('a portal is told once that loading is over, and before play starts', () => {
  const calls: string[] = [];
  const breaks = new AdBreaks(() => undefined);
  breaks.join({ ...NO_PORTAL, ready: () => calls.push('ready'), start: () => calls.push('start') });
  breaks.onPlayState({ table: {}, isActive: true, isTimed: false });
  breaks.noteInput();
  breaks.ready();
  expect(calls).toEqual(['ready', 'start']);
});
