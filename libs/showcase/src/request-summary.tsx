import type { ServiceRequestResponse } from '@mirqat/api-client';
import type { RequestStatus } from '@mirqat/domain';
import { StatusChip, useLocale, UserText, type Tone } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { requestStatusNames, text } from './text';

export { requestStatusNames } from './text';

const TONES: Record<RequestStatus, Tone> = {
  pending: 'warning',
  in_progress: 'warning',
  completed: 'success',
  cancelled: 'neutral',
};

/** A service request's title and status, over its service, budget and deadline. */
export function RequestSummary({ request }: { request: ServiceRequestResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { title, status, serviceType, budget, deadline } = request;
  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="subtitle1" sx={{ minWidth: 0 }}>
          <UserText>{title}</UserText>
        </Typography>
        <StatusChip tone={TONES[status]}>{t(requestStatusNames[status])}</StatusChip>
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {[
          pick(serviceType.nameAr, serviceType.name),
          format.money(budget),
          t(text.deadline, { day: format.day(deadline) }),
        ].join(' · ')}
      </Typography>
    </div>
  );
}
