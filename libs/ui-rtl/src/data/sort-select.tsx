import { definePhrases, type UserSort } from '@mirqat/domain';
import type { ReactNode } from 'react';
import { FilterSelect } from './filter-select';
import { useLocale } from '../locale/locale';
import { useUrlState } from '../address/use-url-state';

const text = definePhrases('sortSelect', {
  label: { ar: 'الترتيب', en: 'Sort' },
  newest: { ar: 'الأحدث أولاً', en: 'Newest first' },
  oldest: { ar: 'الأقدم أولاً', en: 'Oldest first' },
  name: { ar: 'بالاسم', en: 'By name' },
  email: { ar: 'بالبريد', en: 'By e-mail' },
});

/** Sets the address's `sort`. Without one, a list is newest first. */
export function SortSelect({ sorts }: { sorts: readonly UserSort[] }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  return (
    <FilterSelect
      label={t(text.label)}
      value={url.choice('sort', sorts) ?? 'newest'}
      options={sorts.map((value) => ({ value, label: t(text[value]) }))}
      onChange={(sort) => url.update({ sort })}
    />
  );
}
