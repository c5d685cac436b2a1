import type { ReactNode } from 'react';
import { Ltr } from '../layout/user-text';
import { NO_VALUE } from '../locale/format';
import { useLocale } from '../locale/locale';
import { StatusChip } from './status-chip';

/** A rise or a fall, with its sign. Null, when there was nothing to compare with, shows a dash. */
export function ChangeChip({ percent }: { percent: number | null }): ReactNode {
  const { format } = useLocale();
  if (percent === null) return NO_VALUE;
  if (percent === 0) return <StatusChip tone="neutral">{format.percent(0)}</StatusChip>;
  return (
    <StatusChip tone={percent > 0 ? 'success' : 'error'}>
      <Ltr>{(percent > 0 ? '+' : '−') + format.percent(Math.abs(percent))}</Ltr>
    </StatusChip>
  );
}
