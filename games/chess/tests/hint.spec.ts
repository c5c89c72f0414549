import { testHintKeepsButtons } from '../../../tests/browser/hint-layout';

testHintKeepsButtons(
  'game="chess" options="draws=claimed" moves="Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"',
  ['Claim a draw'],
);
