import { join } from 'node:path';
import { APP_HEADER, APP_NAMES, APP_SECRET_HEADER, type AppName } from '@mirqat/domain';
import { readSiteLayout, reportAndExit, type Environment, type SiteLayout } from '@mirqat/server-runtime';
import type { Rolldown } from 'vite';
import { localEnvironment } from './local-environment';
import { API_PROGRAM, APP_FOLDERS, PACKAGE_DIR } from './paths';
import { assertPortsFree } from './ports';
import { Service } from './service';
import { printWelcome } from './welcome';

const configOf = (folder: string): string => join(PACKAGE_DIR, 'apps', folder, 'vite.config.mts');

/** Vite stands in for the app's host, so pages are rendered in the browser only. */
async function serveWithHotReload(
  app: AppName,
  { host, ports, urls }: SiteLayout,
  environment: Environment,
): Promise<void> {
  const { createServer } = await import('vite');
  const headers = { [APP_HEADER]: app, [APP_SECRET_HEADER]: environment.PROXY_SECRET ?? '' };
  const api = { target: urls.api, headers };
  const boot = JSON.stringify({ config: { storefrontUrl: urls.storefront, teacherUrl: urls.teacher } });
  const server = await createServer({
    configFile: configOf(APP_FOLDERS[app]),
    server: { host, port: ports[app], strictPort: true, proxy: { '/api/': api, '/ws/': { ...api, ws: true } } },
    plugins: [
      {
        name: 'boot-data',
        transformIndexHtml: () => [{ tag: 'script', attrs: { id: 'boot', type: 'application/json' }, children: boot }],
      },
    ],
  });
  await server.listen();
}

async function develop(): Promise<void> {
  const layout = readSiteLayout(process.env);
  await assertPortsFree(layout);
  const environment = localEnvironment();
  for (const app of APP_NAMES) await serveWithHotReload(app, layout, environment);

  let api: Service | undefined;
  let restarts = Promise.resolve();
  async function restartApi(): Promise<void> {
    await api?.stop();
    api = new Service(API_PROGRAM, environment);
    const details = await api.ready;
    if (details) printWelcome(layout, environment, details);
  }
  const { build } = await import('vite');
  const watcher = (await build({
    configFile: configOf('api'),
    logLevel: 'warn',
    build: { watch: {} },
  })) as Rolldown.RolldownWatcher;
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_END') restarts = restarts.then(restartApi);
  });
}

develop().catch(reportAndExit);
