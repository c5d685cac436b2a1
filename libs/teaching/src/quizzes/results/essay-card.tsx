import type { EssayResponse } from '@mirqat/api-client';
import { LabelledText, QuestionPassage, QuestionText } from '@mirqat/classroom';
import { isolate, PANEL_PADDING, Person, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Paper, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { MarkForm } from './mark-form';
import { markingText as text } from '../text';

export function EssayCard({ essay }: { essay: EssayResponse }): ReactNode {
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
