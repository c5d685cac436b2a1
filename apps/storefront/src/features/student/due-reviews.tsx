import { useListDueReviewsQuery } from '@mirqat/api-client';
import { practicePath, practiceWords } from '@mirqat/classroom';
import { definePhrases } from '@mirqat/domain';
import { LinkButton, Panel, Rows, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('dueReviews', { title: { ar: 'مراجعة اليوم', en: 'Today’s review' } });

/** Shows nothing to someone who has none. */
export function DueReviews(): ReactNode {
  const { t, pick } = useLocale();
  const due = useListDueReviewsQuery().data;
  if (!due?.length) return null;
  return (
    <Panel title={t(text.title)} isFlush>
      <Rows>
        {due.map(({ course, count }) => (
          <Stack key={course.id} component="li" direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            <Box sx={{ flex: '1 1 160px', minWidth: 0 }}>
              <TextLink to={practicePath(course.id)} variant="subtitle1">
                <UserText>{pick(course.titleAr, course.title)}</UserText>
              </TextLink>
              <Typography variant="body2" color="textSecondary">
                {t(practiceWords.due, { count })}
              </Typography>
            </Box>
            <LinkButton to={practicePath(course.id, null)} variant="contained">
              {t(practiceWords.review)}
            </LinkButton>
          </Stack>
        ))}
      </Rows>
    </Panel>
  );
}
