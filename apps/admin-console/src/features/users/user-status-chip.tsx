import { userStatusNames, type UserStatus } from '@mirqat/domain';
import { StatusChip, useLocale, type Tone } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const TONES: Record<UserStatus, Tone> = {
  active: 'success',
  pending: 'warning',
  invited: 'neutral',
  suspended: 'error',
};

export function UserStatusChip({ status }: { status: UserStatus }): ReactNode {
  return <StatusChip tone={TONES[status]}>{useLocale().t(userStatusNames[status])}</StatusChip>;
}
