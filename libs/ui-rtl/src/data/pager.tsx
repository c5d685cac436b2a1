import { definePhrases } from '@mirqat/domain';
import { Button, Stack, Typography } from '@mui/material';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { QueryState } from '../feedback/query-view';
import { useLocale } from '../locale/locale';
import { MIRRORED } from '../locale/mirrored';
import { useUrlState } from '../address/use-url-state';

const text = definePhrases('pager', {
  label: { ar: 'الصفحات', en: 'Pages' },
  previous: { ar: 'السابقة', en: 'Previous' },
  next: { ar: 'التالية', en: 'Next' },
  position: { ar: 'صفحة {{page}} من {{pages}}', en: 'Page {{page}} of {{pages}}' },
});

/** Dealing with the last row of the last page must not leave a list that looks empty, with no way back. */
export function useExistingPage(
  { currentData, isFetching }: QueryState<{ total: number }>,
  pageSize: number | undefined,
): void {
  const { page, update } = useUrlState();
  const last = currentData && pageSize && !isFetching ? Math.max(1, Math.ceil(currentData.total / pageSize)) : page;
  const turnTo = useEffectEvent((existing: number) => update({ page: existing }, { replace: true }));
  useEffect(() => {
    if (page > last) turnTo(last);
  }, [page, last]);
}

/** Sets the address's `page`. */
export function Pager({ total, pageSize }: { total: number; pageSize: number }): ReactNode {
  const { page, update } = useUrlState();
  return <PageButtons page={page} pages={Math.ceil(total / pageSize)} onTurn={(next) => update({ page: next })} />;
}

interface PageButtonsProps {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

/** It shows nothing when everything fits on one page. */
export function PageButtons({ page, pages, onTurn }: PageButtonsProps): ReactNode {
  const { t } = useLocale();
  if (pages <= 1) return null;
  return (
    <Stack
      component="nav"
      aria-label={t(text.label)}
      direction="row"
      spacing={1}
      sx={{ alignItems: 'center', justifyContent: 'center', py: 2 }}
    >
      <Button
        size="small"
        disabled={page <= 1}
        startIcon={<ChevronLeft size={18} className={MIRRORED} />}
        onClick={() => onTurn(page - 1)}
      >
        {t(text.previous)}
      </Button>
      <Typography variant="body2" color="textSecondary">
        {t(text.position, { page, pages })}
      </Typography>
      <Button
        size="small"
        disabled={page >= pages}
        endIcon={<ChevronRight size={18} className={MIRRORED} />}
        onClick={() => onTurn(page + 1)}
      >
        {t(text.next)}
      </Button>
    </Stack>
  );
}
