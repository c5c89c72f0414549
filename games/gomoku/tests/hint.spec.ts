import { testHintKeepsButtons } from '../../../tests/browser/hint-layout';

testHintKeepsButtons('game="gomoku" options="opening=swap2" moves="h8 h9 i8"', [
  'Black',
  'White',
  'Add two',
]);
testHintKeepsButtons('game="gomoku" options="preset=renju" moves="h8 h9 i8 a1"', ['Pass']);
