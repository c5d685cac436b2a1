// The workspace's rules, with all browser code in one TypeScript program. A program for each project would work out
// MUI's and the API client's types a dozen times.
import { readFileSync } from 'node:fs';
import rules from '../../eslint.config.mjs';

const { exclude } = JSON.parse(readFileSync('tsconfig.web.json', 'utf8'));

export default [
  ...rules,
  { ignores: exclude.filter((path) => !path.includes('*')) },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.spec.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: false, project: 'tsconfig.web.json' } },
  },
];
