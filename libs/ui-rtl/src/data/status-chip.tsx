import {
  isComingSoon,
  type ApplicationStatus,
  type CourseContents,
  type CourseLevel,
  type CourseStatus,
  type OrderStatus,
} from '@mirqat/domain';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { applicationStatusNames, courseStatusNames, levelNames, orderStatusNames, words } from '../locale/vocabulary';

export type Tone = 'neutral' | 'success' | 'warning' | 'error';

export const StatusChip = styled('span', { shouldForwardProp: (name) => name !== 'tone' && name !== 'sx' })<{
  tone: Tone;
}>(({ theme, tone }) => ({
  display: 'inline-block',
  padding: '1px 10px',
  borderRadius: 999,
  fontSize: '0.8125rem',
  fontWeight: 500,
  lineHeight: 1.75,
  whiteSpace: 'nowrap',
  backgroundColor: theme.vars.palette.wash[tone],
  color: tone === 'neutral' ? theme.vars.palette.text.secondary : theme.vars.palette[tone].main,
}));

const COURSE_TONES: Record<CourseStatus, Tone> = {
  draft: 'neutral',
  in_review: 'warning',
  changes_requested: 'error',
  published: 'success',
  unlisted: 'neutral',
  archived: 'neutral',
};
const APPLICATION_TONES: Record<ApplicationStatus, Tone> = {
  pending: 'warning',
  approved: 'success',
  rejected: 'error',
};
const ORDER_TONES: Record<OrderStatus, Tone> = {
  pending: 'warning',
  paid: 'success',
  failed: 'error',
  refunded: 'neutral',
};
const LEVEL_TONES: Record<CourseLevel, Tone> = { beginner: 'success', intermediate: 'warning', advanced: 'error' };

export function ComingSoonChip(): ReactNode {
  return <StatusChip tone="warning">{useLocale().t(words.comingSoon)}</StatusChip>;
}

export function CourseStatusChip({ course }: { course: CourseContents & { status: CourseStatus } }): ReactNode {
  const { t } = useLocale();
  if (course.status === 'published' && isComingSoon(course)) return <ComingSoonChip />;
  return <StatusChip tone={COURSE_TONES[course.status]}>{t(courseStatusNames[course.status])}</StatusChip>;
}

export function ApplicationStatusChip({ status }: { status: ApplicationStatus }): ReactNode {
  return <StatusChip tone={APPLICATION_TONES[status]}>{useLocale().t(applicationStatusNames[status])}</StatusChip>;
}

export function OrderStatusChip({ status }: { status: OrderStatus }): ReactNode {
  return <StatusChip tone={ORDER_TONES[status]}>{useLocale().t(orderStatusNames[status])}</StatusChip>;
}

export function LevelChip({ level }: { level: CourseLevel }): ReactNode {
  return <StatusChip tone={LEVEL_TONES[level]}>{useLocale().t(levelNames[level])}</StatusChip>;
}
