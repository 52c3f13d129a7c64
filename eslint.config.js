import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', '.data', '**/generated'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/{engine,analysis,drawing}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // The import rules keep other modules from `games/storage`, but cannot see which table a query writes.
    files: ['src/{channels,notifications}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[object.property.name=/^(game|seat|turn|move|token)$/][property.name=/^(create|update|upsert|delete)/]',
          'TemplateElement[value.raw=/(UPDATE|INSERT INTO|DELETE FROM)\\s+(games|seats|turns|moves|tokens)\\b/]',
        ].map((selector) => ({ selector, message: 'Change a game through GameEditor.' })),
      ],
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
);
