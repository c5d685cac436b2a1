import type { PathItemResponse, PathResponse } from '@mirqat/api-client';
import { isolate, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { text as studyText } from '../text';
import { ItemRow } from './item-row';
import { isAhead } from './steps';
import { text } from './text';

export function IntakeLine({ path }: { path: PathResponse }): ReactNode {
  const { t, format } = useLocale();
  if (!path.intake) return null;
  const { name, startsAt } = path.intake;
  return t(isAhead(startsAt, path) ? text.intakeAhead : text.intakeBegun, {
    name: isolate(name),
    date: format.date(startsAt),
  });
}

/** Only the list moves: `scrollIntoView` would also take the page away from the player. */
function bringIntoView(list: HTMLElement): void {
  const row = list.querySelector('[aria-current=true]')?.closest('li');
  if (!row) return;
  const top = row.offsetTop - list.scrollTop;
  const visibleHeight = Math.min(list.clientHeight, innerHeight - list.getBoundingClientRect().top);
  if (top < 0 || top + row.offsetHeight > visibleHeight) list.scrollTop = row.offsetTop;
}

interface Props {
  path: PathResponse;
  currentId: number | undefined;
  onSelect: (item: PathItemResponse) => void;
}

/** Every item of the course by section, to choose one from. */
export function PathList({ path, currentId, onSelect }: Props): ReactNode {
  const { t, pick } = useLocale();
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    if (list.current) bringIntoView(list.current);
  }, [currentId]);
  const { items } = path;
  return (
    <>
      {path.intake && (
        <Typography variant="body2" sx={{ px: 2, py: 1, borderBottom: 1, borderColor: 'divider' }}>
          <IntakeLine path={path} />
        </Typography>
      )}
      <Box
        ref={list}
        component="ol"
        aria-label={t(studyText.lessons)}
        sx={{
          position: 'relative',
          m: 0,
          p: 0,
          listStyle: 'none',
          maxHeight: { xs: '75svh', md: 'none' },
          overflowY: 'auto',
          '& > li + li': { borderTop: 1, borderColor: 'divider' },
        }}
      >
        {items.map((item, index) => (
          <li key={item.id}>
            {item.section && item.section.id !== items[index - 1]?.section?.id && (
              <Typography
                component="h3"
                variant="body2"
                sx={{ px: 2, py: 0.5, fontWeight: 700, bgcolor: 'wash.neutral' }}
              >
                <UserText>{pick(item.section.titleAr, item.section.title)}</UserText>
              </Typography>
            )}
            <ItemRow item={item} path={path} isCurrent={item.id === currentId} onSelect={onSelect} />
          </li>
        ))}
      </Box>
    </>
  );
}
