import {
  useListCoursesQuery,
  useSuggestSpellingQuery,
  type CourseResponse,
  type ListCoursesApiArg,
} from '@mirqat/api-client';
import { descriptionWords, fullName, isFoundIn, isolate } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { firstPageOf } from './course-results';
import { catalogueText as text } from './text';

/** Whether some course was found by other words than those typed. Most searches are spared asking which. */
export function hasLooseMatch(q: string | undefined, courses: CourseResponse[] = []): boolean {
  return courses.some((course) => {
    const { titleAr, title, teacher } = course;
    const texts = [titleAr, title, ...Object.values(descriptionWords(course)), teacher && fullName(teacher)];
    return q !== undefined && !isFoundIn(q, texts.join(' '));
  });
}

/** Says what the results are for, when that is not only what was typed. */
export function SearchNote({ filters }: { filters: ListCoursesApiArg }): ReactNode {
  const { t } = useLocale();
  const isLoose = hasLooseMatch(filters.q, useListCoursesQuery(firstPageOf(filters)).currentData?.items);
  const reading = useSuggestSpellingQuery(filters, { skip: !isLoose }).currentData;
  if (!isLoose || !reading) return null;

  const { searchedFor, alsoSearchedFor } = reading;
  const typed = isolate(filters.q ?? '');
  const sentences = [
    searchedFor === '' && t(text.searchedForAll, { typed }),
    searchedFor && t(text.searchedFor, { typed, words: isolate(searchedFor) }),
    alsoSearchedFor.length > 0 &&
      t(text.alsoSearchedFor, {
        typed: searchedFor ? isolate(searchedFor) : typed,
        words: alsoSearchedFor.map(isolate).join(' / '),
      }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <Typography role="status" sx={{ overflowWrap: 'anywhere' }}>
      {sentences.join(' ')}
    </Typography>
  );
}
