import createEmotionServer from '@emotion/server/create-instance';
import { api, createStore, type Store } from '@mirqat/api-client';
import type { RenderedPage, RenderRequest } from '@mirqat/app-host';
import { AppProviders, maintenanceText, type ServerPage } from '@mirqat/app-shell';
import { directionOf } from '@mirqat/domain';
import { createI18n, createSpeaker, createStyleCaches, loadRichText } from '@mirqat/ui-rtl';
import { renderToString } from 'react-dom/server';
import {
  createStaticHandler,
  createStaticRouter,
  StaticRouterProvider,
  type Params,
  type StaticHandlerContext,
} from 'react-router-dom';
import { routes } from './routes';

const router = createStaticHandler(routes);

const maintenance: ServerPage = {
  preload: ({ t }) => Promise.resolve({ status: 503, title: t(maintenanceText.title) }),
};

interface ServerRoute {
  context: StaticHandlerContext;
  params: Params;
  page: ServerPage;
}

async function serverRouteOf(url: string): Promise<ServerRoute | null> {
  const context = await router.query(new Request(url));
  if (context instanceof Response) return null;
  const match = context.matches.at(-1);
  const page = match?.route.handle as ServerPage | undefined;
  return match && page ? { context, params: match.params, page } : null;
}

export async function isBrowserOnly(url: string): Promise<boolean> {
  return !(await serverRouteOf(url));
}

async function renderWith(store: Store, { url, look, config, inTurn }: RenderRequest): Promise<RenderedPage | null> {
  const route = await serverRouteOf(url);
  if (!route) return null;

  const { context, params, page } = route;
  const { language, digits } = look;
  const { dispatch } = store;
  const speaker = createSpeaker(createI18n(language), { digits });
  const site = { ...(await dispatch(api.endpoints.getPublicSettings.initiate()).unwrap()), ...config };
  const [{ status = 200, ...head }] = await Promise.all([
    (site.maintenanceMode ? maintenance : page).preload({
      ...speaker,
      dispatch,
      site,
      params,
      url: new URL(url),
    }),
    site.maintenanceMode || dispatch(api.endpoints.getSiteFrame.initiate()),
    loadRichText(),
  ]);

  const styleCaches = createStyleCaches();
  const styles = createEmotionServer(styleCaches[directionOf(language)]);
  const html = await inTurn(() =>
    renderToString(
      <AppProviders store={store} config={config} look={look} styleCaches={styleCaches}>
        <StaticRouterProvider
          router={createStaticRouter(router.dataRoutes, context)}
          context={context}
          hydrate={false}
        />
      </AppProviders>,
    ),
  );
  const styleTags = styles.constructStyleTagsFromChunks(styles.extractCriticalToChunks(html));
  return {
    status,
    head: {
      ...head,
      description: head.description ?? speaker.pick(site.siteDescriptionAr, site.siteDescription),
      image: head.image ?? site.shareImageUrl ?? site.logoUrl,
    },
    html,
    styleTags,
    state: store.getState(),
    siteName: speaker.pick(site.siteNameAr, site.siteName),
  };
}

/** Each render has its own store, strings and style cache, so nothing passes from one visitor to the next. */
export async function render(request: RenderRequest): Promise<RenderedPage | null> {
  const store = createStore({ server: request.api });
  try {
    return await renderWith(store, request);
  } finally {
    // Otherwise each render would leave its cache timers behind.
    store.dispatch(api.util.resetApiState());
  }
}
