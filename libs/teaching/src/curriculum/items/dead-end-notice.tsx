import { isolate, OPENS_DIALOG, TextLink, useLocale, type Locale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { coursePath } from '../../courses/with-course';
import type { Item } from '../rows';
import type { DeadEnd } from './dead-ends';
import { curriculumPath, editItemPath, rulesPath } from './item-paths';
import { deadEndText as text } from './text';

export function describeDeadEnd({ problem, item, previous }: DeadEnd, { t, pick }: Locale): string {
  const nameOf = (named: Item | undefined): string => (named ? isolate(pick(named.titleAr, named.title)) : '');
  return t(text[problem], { name: nameOf(item), previous: nameOf(previous) });
}

/** Where a dead end is put right. */
export function fixPath(courseId: number, { problem, item }: DeadEnd): string {
  if (item) return problem === 'hidden' ? editItemPath(courseId, item) : rulesPath(courseId, item);
  return problem === 'nothingRequired' ? `${coursePath(courseId)}/completion` : curriculumPath(courseId);
}

interface Props {
  deadEnds: DeadEnd[];
  /** Given, each line links to its fix. */
  courseId?: number;
}

export function DeadEndNotice({ deadEnds, courseId }: Props): ReactNode {
  const locale = useLocale();
  const { pathname } = useLocation();
  if (deadEnds.length === 0) return null;
  return (
    <Alert severity="warning" icon={false} role="status">
      <AlertTitle>{locale.t(text.title)}</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {deadEnds.map((deadEnd) => {
          const to = courseId === undefined ? pathname : fixPath(courseId, deadEnd);
          return (
            <li key={`${deadEnd.problem}-${deadEnd.item?.id ?? ''}`}>
              {describeDeadEnd(deadEnd, locale)}{' '}
              {to !== pathname && (
                <TextLink to={to} state={OPENS_DIALOG} color="inherit" underline="always">
                  {locale.t(text.fix)}
                </TextLink>
              )}
            </li>
          );
        })}
      </Box>
    </Alert>
  );
}
