import { createStore, watchPresence, type StoreState } from '@mirqat/api-client';
import { lookFromCookies, type RuntimeConfig } from '@mirqat/domain';
import { createStyleCaches, loadRichText, watchForMissingCode } from '@mirqat/ui-rtl';
import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, matchRoutes, RouterProvider, type RouteObject } from 'react-router-dom';
import { AppProviders } from './app-providers';

/** What the host writes into the document. `state` is there when the server rendered the page. */
interface BootData {
  config: RuntimeConfig;
  state?: StoreState;
}

/** Otherwise the router would show its fallback first, and the server's page would appear twice. */
async function loadMatchedRoutes(routes: RouteObject[]): Promise<boolean> {
  const loads = (matchRoutes(routes, location) ?? []).map(async ({ route }) => {
    if (typeof route.lazy === 'function') Object.assign(route, await route.lazy(), { lazy: undefined });
  });
  // A route that fails to load stays lazy, and the router shows its error page.
  return (await Promise.allSettled(loads)).every(({ status }) => status === 'fulfilled');
}

export async function startApp(routes: RouteObject[]): Promise<void> {
  const container = document.getElementById('root');
  const boot = document.getElementById('boot')?.textContent;
  if (!container || !boot) throw new Error('This page was not served by its host');
  const { config, state } = JSON.parse(boot) as BootData;
  watchForMissingCode();
  watchPresence();
  const canHydrate = state && (await Promise.all([loadMatchedRoutes(routes), loadRichText(container)])).every(Boolean);
  const app = (
    <StrictMode>
      <AppProviders
        store={createStore({ preloadedState: state })}
        config={config}
        look={lookFromCookies(document.cookie, config.firstLanguage)}
        styleCaches={createStyleCaches()}
      >
        <RouterProvider router={createBrowserRouter(routes)} />
      </AppProviders>
    </StrictMode>
  );
  if (canHydrate) hydrateRoot(container, app);
  else createRoot(container).render(app);
}
