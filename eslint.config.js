import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['build/', 'test-results/'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['web/**/*.ts', 'games/*/view/**/*.ts', 'docs/examples/*/view/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['games/*/view/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['../../*'], message: 'A view uses @plyboard/kit and no more.' }] },
      ],
    },
  },
);
