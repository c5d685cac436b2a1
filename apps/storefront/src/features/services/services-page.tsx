import { api, useListServicesQuery } from '@mirqat/api-client';
import { useCurrentUser, type ServerPage } from '@mirqat/app-shell';
import { ServiceGrid } from '@mirqat/service-requests';
import {
  EmptyState,
  LazyDialog,
  LinkButton,
  PageHeading,
  QueryView,
  useLocale,
  useUrlDialog,
  useUrlState,
} from '@mirqat/ui-rtl';
import { lazy, type ReactNode } from 'react';
import { text } from './text';

const OrderDialog = lazy(() => import('./order-dialog'));

export const handle: ServerPage = {
  async preload({ dispatch, t }) {
    await dispatch(api.endpoints.listServices.initiate()).unwrap();
    return { title: t(text.title), description: t(text.intro), canonicalPath: '/services' };
  },
};

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { user } = useCurrentUser();
  const services = useListServicesQuery();
  // The user is unknown on the server, which cannot render a dialog.
  const chosen = user === undefined ? undefined : services.data?.find(({ id }) => id === url.integer('order'));
  const { close } = useUrlDialog('order');
  const mine = user && (
    <LinkButton to="/profile?tab=services" variant="outlined">
      {t(text.mine)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} actions={mine} />
      <QueryView query={services}>
        {(items) => (
          <>
            {items.length === 0 && (
              <EmptyState
                title={t(text.none)}
                action={
                  <LinkButton to="/courses" variant="outlined">
                    {t(text.browse)}
                  </LinkButton>
                }
              />
            )}
            <ServiceGrid services={items} headings="h2" />
            {chosen && (
              <LazyDialog isInAddress onClose={close}>
                <OrderDialog services={items} chosenId={chosen.id} onClose={close} />
              </LazyDialog>
            )}
          </>
        )}
      </QueryView>
    </>
  );
}
