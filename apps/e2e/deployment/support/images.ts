import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { WORKSPACE } from '../../support/launch';

/** The instructions of a Dockerfile target, after those of the stages that it is made from. */
function instructionsOf(target) {
  const text = readFileSync(join(WORKSPACE, 'tools/docker/Dockerfile'), 'utf8').replaceAll('\\\n', ' ');
  const stage = text.split(/^(?=FROM )/m).find((part) => new RegExp(`^FROM \\S+ AS ${target}\\n`).test(part));
  if (!stage) return [];
  const [from, ...lines] = stage.split('\n').filter((line) => /^[A-Z]/.test(line));
  return [...instructionsOf(from.split(' ')[1]), ...lines.map((line) => /^(\w+) (.*)$/.exec(line).slice(1))];
}

/** What `npm ci --omit=dev` would install, so that a server that needs a development package fails here too. */
function linkProductionPackages(folder) {
  const { packages } = JSON.parse(readFileSync(join(WORKSPACE, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (dev || path.split('node_modules/').length !== 2) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(join(WORKSPACE, path), join(folder, path));
  }
}

function copy(words, folder) {
  const [source, destination] = words.slice(-2);
  const stage = words[0].startsWith('--from=') ? words[0].slice('--from='.length) : null;
  if (source === '/app/node_modules') return linkProductionPackages(folder);
  if (!stage) return cpSync(join(WORKSPACE, source), join(folder, destination, basename(source)));
  if (!instructionsOf(stage).some(([, command]) => command === `npx nx build ${basename(source)}`))
    throw new Error(`The stage ${stage} does not build ${source}`);
  cpSync(join(WORKSPACE, source.replace('/app/', '')), join(folder, destination), { recursive: true });
}

/** Lays out in a folder what an image would hold, from the built output, and reads how it would be run. */
export function stageImage(target, folder) {
  const image = { folder, env: {} };
  for (const [instruction, rest] of instructionsOf(target)) {
    if (instruction === 'COPY') copy(rest.split(' '), folder);
    if (instruction === 'ENV')
      Object.assign(image.env, Object.fromEntries(rest.split(' ').map((pair) => pair.split('='))));
    if (instruction === 'USER') image.user = rest;
    if (instruction === 'CMD') image.command = JSON.parse(rest);
    if (instruction === 'HEALTHCHECK') image.healthCheck = JSON.parse(rest.slice(rest.indexOf('[')));
  }
  return image;
}
