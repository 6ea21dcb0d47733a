import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  stylistic.configs.customize({ indent: 2, semi: true, braceStyle: '1tbs', arrowParens: true }),
  {
    // The newest syntax that Debian 12's Node 18 reads.
    languageOptions: { ecmaVersion: 2022, globals: globals.nodeBuiltin },
    rules: {
      '@stylistic/max-len': ['error', { code: 100 }],
      '@stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      'eqeqeq': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['web/**/*.ts?(x)'] })),
  {
    files: ['web/**/*.ts?(x)'],
    rules: {
      // A sentence with a name in it reads best on one line.
      '@stylistic/jsx-one-expression-per-line': 'off',
      '@stylistic/multiline-ternary': 'off',
    },
  },
  // Parts of these run in the page.
  {
    files: ['tests/browser/**', 'tests/bench/page.mjs'],
    languageOptions: { globals: globals.browser },
  },
];
