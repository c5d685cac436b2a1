import { useGetPublicSettingsQuery, type Store } from '@mirqat/api-client';
import type { Look, RuntimeConfig } from '@mirqat/domain';
import { claimDrafts, LocaleProvider, QueryView, ToastProvider, UiProvider, type StyleCaches } from '@mirqat/ui-rtl';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { LoadingPage } from '../pages/loading-page';
import { SiteContext } from '../site/site';
import { useCurrentUser } from '../user/use-current-user';
import { usePresenceReports } from '../user/use-presence-reports';
import { useSavedLook } from '../user/use-saved-look';

/** Fits the device to whoever is signed in. */
function UserEffects(): ReactNode {
  useSavedLook();
  const userId = useCurrentUser().user?.id;
  usePresenceReports(userId !== undefined);
  // Before any page reads them.
  useLayoutEffect(() => {
    if (userId) claimDrafts(userId);
  }, [userId]);
  return null;
}

function SiteProvider({ config, children }: { config: RuntimeConfig; children: ReactNode }): ReactNode {
  const settings = useGetPublicSettingsQuery();
  // Asked for beside the settings, not after them.
  useCurrentUser();
  const site = useMemo(() => (settings.data ? { ...settings.data, ...config } : null), [settings.data, config]);
  return (
    <LocaleProvider site={settings.data}>
      <QueryView query={settings} skeleton={<LoadingPage />} isPage>
        {() => (
          <SiteContext value={site}>
            <ToastProvider>
              <UserEffects />
              {children}
            </ToastProvider>
          </SiteContext>
        )}
      </QueryView>
    </LocaleProvider>
  );
}

interface Props {
  store: Store;
  config: RuntimeConfig;
  look: Look;
  styleCaches: StyleCaches;
  children: ReactNode;
}

function BrandedUi({ look, styleCaches, children }: Pick<Props, 'look' | 'styleCaches' | 'children'>): ReactNode {
  const brandColor = useGetPublicSettingsQuery().data?.brandColor;
  return (
    <UiProvider initialLook={look} brandColor={brandColor} styleCaches={styleCaches}>
      {children}
    </UiProvider>
  );
}

/** Everything above the router, the same in the browser and on the server. */
export function AppProviders({ store, config, look, styleCaches, children }: Props): ReactNode {
  // Parts of a page hydrate at different times, and each must see the state that the server saw.
  const [serverState] = useState(() => store.getState());
  return (
    <Provider store={store} serverState={serverState}>
      <BrandedUi look={look} styleCaches={styleCaches}>
        <SiteProvider config={config}>{children}</SiteProvider>
      </BrandedUi>
    </Provider>
  );
}
