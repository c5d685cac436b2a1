// Run by `npm version`, which then commits and tags. It keeps the API's document as the one that later changes are
// compared with, and gives the changelog's unreleased section the new version's name.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const { npm_old_version: previous, npm_new_version: version } = process.env;
if (!previous || !version) throw new Error('Run `npm version` instead of this script.');

rmSync(`docs/released/openapi-${previous}.json`);
copyFileSync('docs/openapi.json', `docs/released/openapi-${version}.json`);
const changelog = readFileSync('CHANGELOG.md', 'utf8');
writeFileSync('CHANGELOG.md', changelog.replace(/^## Unreleased$/m, `## Unreleased\n\n## ${version}`));
execFileSync('git', ['add', 'docs/released', 'CHANGELOG.md']);
