import { isRequestOpen } from '@mirqat/app-shell';
import { DeliverButton, RequestPage } from '@mirqat/service-desk';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <RequestPage back={{ to: '/teacher/requests', label: t(text.title) }}>
      {(request) => request.side === 'teacher' && isRequestOpen(request) && <DeliverButton id={request.id} />}
    </RequestPage>
  );
}
