import type { RequestFileResponse } from '@mirqat/api-client';
import { DeliverButton, isRequestOpen, RequestPage } from '@mirqat/service-requests';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

function NextStep({ request }: { request: RequestFileResponse }): ReactNode {
  const { t } = useLocale();
  if (request.status !== 'pending' || request.quote) return <DeliverButton request={request} />;
  return (
    <Alert severity="info" role="note">
      {t(text.notAccepted)}
    </Alert>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <RequestPage back={{ to: '/teacher/requests', label: t(text.title) }}>
      {(request) => request.side === 'teacher' && isRequestOpen(request) && <NextStep request={request} />}
    </RequestPage>
  );
}
