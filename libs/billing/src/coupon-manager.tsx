import type { CouponResponse, ListAllCouponsApiArg, UpdateCouponApiArg } from '@mirqat/api-client';
import { couponFields, DATE_SORTS, fullName, isolate } from '@mirqat/domain';
import {
  EmptyState,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  PageHeading,
  SearchBox,
  SortSelect,
  StatusChip,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  type QueryState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CouponDialog, type NewCouponProps } from './coupon-dialog';
import { couponText as text } from './text';

type SetActive = (request: UpdateCouponApiArg) => Promise<unknown>;

function Status({ coupon: { isActive, isExpired, uses, maxUses, expiresAt } }: { coupon: CouponResponse }): ReactNode {
  const { t, format } = useLocale();
  if (!isActive) return <StatusChip tone="neutral">{t(text.stopped)}</StatusChip>;
  if (isExpired || uses >= (maxUses ?? Infinity))
    return <StatusChip tone="warning">{t(isExpired ? text.expired : text.usedUp)}</StatusChip>;
  return (
    <StatusChip tone="success">
      {expiresAt ? t(text.activeUntil, { date: format.date(expiresAt) }) : t(text.active)}
    </StatusChip>
  );
}

function Toggle({
  coupon: { id, isActive },
  onSetActive,
}: {
  coupon: CouponResponse;
  onSetActive: SetActive;
}): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [isBusy, setIsBusy] = useState(false);
  function toggle(): void {
    setIsBusy(true);
    void onSetActive({ id, updateCouponRequest: { isActive: !isActive } })
      .catch(toasts.failure)
      .finally(() => setIsBusy(false));
  }
  return (
    <Button size="small" color={isActive ? 'error' : 'primary'} loading={isBusy} onClick={toggle}>
      {t(isActive ? text.stop : text.resume)}
    </Button>
  );
}

interface Props extends NewCouponProps {
  intro: string;
  query: QueryState<{ items: CouponResponse[]; total: number }>;
  onSetActive: SetActive;
}

/** What the manager's search, sort and pager have put in the address. */
export function useCouponFilters(): ListAllCouponsApiArg {
  const url = useUrlState();
  return { q: url.text('q'), sort: url.choice('sort', DATE_SORTS), page: url.page, limit: LIST_PAGE_SIZE };
}

/** The whole coupons page, for a teacher or an admin. */
export function CouponManager({ intro, query, onSetActive, ...creation }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const [isAdding, setIsAdding] = useState(false);
  const add = (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setIsAdding(true)}>
      {t(text.add)}
    </Button>
  );
  const scopeOf = ({ course, teacher }: CouponResponse): ReactNode => {
    if (course) return <UserText>{pick(course.titleAr, course.title)}</UserText>;
    return teacher ? t(text.coursesOf, { name: isolate(fullName(teacher)) }) : t(text.everyCourse);
  };
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={intro} actions={add} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <SortSelect sorts={DATE_SORTS} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={query}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          {
            header: t(couponFields.code.label),
            cell: ({ code }) => (
              <strong>
                <UserText>{code}</UserText>
              </strong>
            ),
          },
          {
            header: t(text.discount),
            cell: ({ percentOff, amountOff }) =>
              amountOff === null ? format.percent(percentOff ?? 0) : format.money(amountOff),
          },
          { header: t(text.covers), cell: scopeOf },
          {
            header: t(text.uses),
            cell: ({ uses, maxUses }) =>
              maxUses === null ? format.number(uses) : t(text.outOf, { uses, most: maxUses }),
          },
          { header: t(text.status), cell: (coupon) => <Status coupon={coupon} /> },
          {
            header: t(text.actions),
            cell: (coupon) => <Toggle coupon={coupon} onSetActive={onSetActive} />,
            isActions: true,
          },
        ]}
      />
      {isAdding && <CouponDialog {...creation} onClose={() => setIsAdding(false)} />}
    </>
  );
}
