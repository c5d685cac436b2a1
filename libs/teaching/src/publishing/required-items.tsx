import { useGetTaughtAssignmentQuery, useGetTaughtQuizQuery } from '@mirqat/api-client';
import {
  isolate,
  LinkButton,
  OPENS_DIALOG,
  Panel,
  PANEL_PADDING,
  Rows,
  TextLink,
  useLocale,
  UserText,
  useUrlDialog,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ItemFacts } from '../curriculum/items/item-facts';
import { curriculumPath, editItemPath } from '../curriculum/items/item-paths';
import { RulesDialog } from '../curriculum/items/rules-dialog';
import { rulesText } from '../curriculum/items/text';
import type { Item } from '../curriculum/rows';
import type { CoursePath } from '../curriculum/use-course-path';
import { completionText as text } from './text';

const ROW = { alignItems: 'center', justifyContent: 'space-between', gap: 1 };

/** It links to the item's own form, where the mark is set. */
function PassMark({ courseId, item }: { courseId: number; item: Item }): ReactNode {
  const { t, format } = useLocale();
  const subject = { id: item.subjectId };
  const quiz = useGetTaughtQuizQuery(subject, { skip: item.kind !== 'quiz' });
  const assignment = useGetTaughtAssignmentQuery(subject, { skip: item.kind !== 'assignment' });
  const passingScore = (quiz.currentData ?? assignment.currentData)?.passingScore;
  if (passingScore === undefined) return null;
  return (
    <TextLink to={editItemPath(courseId, item)} state={OPENS_DIALOG} variant="body2" underline="always">
      {t(text.passMark, { percent: format.percent(passingScore) })}
    </TextLink>
  );
}

/** Lessons are many and nearly always required, so they are counted. Each of the other items has a line. */
export function RequiredItems({ courseId, path }: { courseId: number; path: CoursePath }): ReactNode {
  const { t, pick } = useLocale();
  const [url, rules] = [useUrlState(), useUrlDialog('rules')];
  const lessons = path.items.filter(({ kind, isPublished }) => kind === 'lesson' && isPublished);
  const others = path.items.filter(({ kind, isRequired }) => kind !== 'lesson' && (kind !== 'live' || isRequired));
  const ruled = path.items.find(({ id }) => id === url.integer('rules'));
  return (
    <Panel title={t(text.required)} isFlush>
      <Typography variant="body2" color="textSecondary" sx={{ px: PANEL_PADDING, pb: 2 }}>
        {t(text.effect)}
      </Typography>
      <Rows>
        <Stack component="li" direction="row" sx={{ ...ROW, flexWrap: 'wrap' }}>
          <Typography variant="subtitle1">
            {t(text.lessons, {
              required: lessons.filter(({ isRequired }) => isRequired).length,
              total: lessons.length,
            })}
          </Typography>
          <LinkButton to={curriculumPath(courseId)} size="small">
            {t(text.inCurriculum)}
          </LinkButton>
        </Stack>
        {others.map((item) => (
          <Stack key={item.id} component="li" direction="row" sx={ROW}>
            <Box sx={{ minWidth: 0 }}>
              <Typography variant="subtitle1">
                <UserText>{pick(item.titleAr, item.title)}</UserText>
              </Typography>
              <ItemFacts item={item} />
              {item.isRequired && <PassMark courseId={courseId} item={item} />}
            </Box>
            <Button
              size="small"
              aria-label={t(rulesText.rulesOf, { name: isolate(pick(item.titleAr, item.title)) })}
              onClick={() => rules.open(item.id)}
            >
              {t(text.rules)}
            </Button>
          </Stack>
        ))}
      </Rows>
      {ruled && <RulesDialog key={ruled.id} item={ruled} path={path} onClose={rules.close} />}
    </Panel>
  );
}
