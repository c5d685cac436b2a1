import { useListUnmarkedEssaysQuery, type EssayResponse } from '@mirqat/api-client';
import { LabelledText, QuestionPassage, QuestionText } from '@mirqat/classroom';
import { TaughtCourseFilter } from '@mirqat/courses';
import {
  EmptyState,
  isolate,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  PANEL_PADDING,
  Person,
  QueryView,
  TextLink,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { MarkForm } from './mark-form';
import { markingText as text } from '../text';

function EssayCard({ essay }: { essay: EssayResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { attempt, course } = essay;
  return (
    <Paper component="article" sx={{ p: PANEL_PADDING }}>
      <Stack spacing={2}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
          <Person person={attempt.student} detail={attempt.submittedAt && format.dateTime(attempt.submittedAt)} />
          <TextLink variant="body2" to={`/teacher/quiz-attempts/${attempt.id}`}>
            {`${isolate(pick(course.titleAr, course.title))} · ${isolate(essay.quizTitle)}`}
          </TextLink>
        </Stack>
        {essay.passage && (
          <QuestionPassage format={essay.format} isFolded>
            {essay.passage}
          </QuestionPassage>
        )}
        <QuestionText format={essay.format}>{essay.question}</QuestionText>
        <LabelledText label={t(text.answer)}>{essay.answer}</LabelledText>
        {essay.explanation && (
          <LabelledText label={t(text.guide)} tone="success" format={essay.format}>
            {essay.explanation}
          </LabelledText>
        )}
        <MarkForm essay={essay} />
      </Stack>
    </Paper>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const essays = useListUnmarkedEssaysQuery({ courseId: url.integer('course'), page: url.page, limit: LIST_PAGE_SIZE });
  const total = essays.data?.total ?? 0;
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading
        title={t(text.title)}
        subtitle={total > 0 && t(text.waiting, { total })}
        actions={<TaughtCourseFilter />}
      />
      <QueryView query={essays} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
        {({ items }) => (
          <Stack spacing={2}>
            {items.map((essay) => (
              <EssayCard key={essay.id} essay={essay} />
            ))}
          </Stack>
        )}
      </QueryView>
      <Pager total={total} pageSize={LIST_PAGE_SIZE} />
    </Box>
  );
}
