import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path)) ?? null;
}

export const findProgram = (/** @type {string} */ name) => findOnPath([name]);

export const findRedis = () => findOnPath(['valkey-server', 'redis-server']);

/** What the tests of the production shape need and this machine lacks. */
export function missingForCluster() {
  const found = {
    PostgreSQL: process.env.TEST_DATABASE !== 'embedded' && findPostgres(),
    'Valkey or Redis': findRedis(),
    ffmpeg: findProgram('ffmpeg'),
    weed: findProgram('weed'),
    caddy: findProgram('caddy'),
    'docker-compose': findProgram('docker-compose'),
    'a mount namespace': spawnSync('unshare', ['--mount', '--map-root-user', 'true']).status === 0,
  };
  return Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
}

/** The folder of PostgreSQL's server programs, or null. Debian keeps them off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => Number(b) - Number(a))
    : [];
  const initdb =
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin/initdb')).find((path) => existsSync(path)) ??
    findOnPath(['initdb']);
  return initdb && dirname(realpathSync(initdb));
}

/** The headless shell first: the full browser builds a whole window for each person in a test. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    findOnPath(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'])
  );
}

export function findFfmpeg() {
  return process.env.FFMPEG_PATH ?? findOnPath(['ffmpeg']);
}

export function findPandoc() {
  return process.env.PANDOC_PATH ?? findOnPath(['pandoc']);
}

/** A camera and a microphone that need no permission, and WebRTC within one machine. */
export const FAKE_MEDIA_OPTIONS = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
];

/** Anyone but root needs a user namespace too, to be allowed a network one. */
export const NAMESPACE_OPTIONS = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];

/** Janus is installed, and this user may make the network that it needs. */
export function canRunJanus() {
  const probe = [...NAMESPACE_OPTIONS, 'ip', 'link', 'add', 'type', 'veth'];
  return findOnPath(['janus']) !== null && spawnSync('unshare', probe).status === 0;
}
