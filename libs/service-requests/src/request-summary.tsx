import type { ServiceRequestResponse } from '@mirqat/api-client';
import { definePhrases, isolate } from '@mirqat/domain';
import { TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RequestStatusChip } from './request-status';

const text = definePhrases('requestSummary', {
  deadline: { ar: 'التسليم {{day}}', en: 'Due {{day}}' },
});

/** A service request's title and status, over its service, price and deadline. `to` is its page. */
export function RequestSummary({ request, to }: { request: ServiceRequestResponse; to?: string }): ReactNode {
  const { t, pick, format } = useLocale();
  const { serviceType, budget, quote, dueDate } = request;
  const title = <UserText>{request.title}</UserText>;
  return (
    <div>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', alignItems: 'baseline', justifyContent: 'space-between', columnGap: 1 }}
      >
        <Typography variant="subtitle1" sx={{ minWidth: 0 }}>
          {to ? <TextLink to={to}>{title}</TextLink> : title}
        </Typography>
        <RequestStatusChip request={request} />
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {[
          isolate(pick(serviceType.nameAr, serviceType.name)),
          format.money(quote?.amount ?? budget),
          t(text.deadline, { day: format.day(dueDate) }),
        ].join(' · ')}
      </Typography>
    </div>
  );
}
