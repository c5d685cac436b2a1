import { useGetSkillReportQuery, type PracticeRoundResponse } from '@mirqat/api-client';
import { practicePath, QuestionCard } from '@mirqat/classroom';
import { LinkButton, Panel, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { MarkedQuestion } from './marked-question';
import { text } from './text';

function arrive(heading: HTMLElement | null): void {
  if (!heading) return;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function RoundSummary({ round: { courseId, skill, questions } }: { round: PracticeRoundResponse }): ReactNode {
  const { t } = useLocale();
  const report = useGetSkillReportQuery({ id: courseId }).currentData;
  const mistakes = questions.filter(({ review, points }) => review?.earnedPoints !== points);
  const total = questions.length;
  const hasMore = skill === null ? (report?.dueCount ?? 0) > 0 : total > 0;
  return (
    <>
      <Panel>
        <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', py: 2 }}>
          <Typography ref={arrive} tabIndex={-1} variant="h2" sx={{ '&&': { outline: 'none' } }}>
            {t(total > 0 ? text.done : text.emptied)}
          </Typography>
          {total > 0 && (
            <>
              <Typography color="primary" sx={{ fontSize: '1.375rem', fontWeight: 700 }}>
                {t(text.tally, { right: total - mistakes.length, total })}
              </Typography>
              <Typography color="textSecondary">
                {t(mistakes.length > 0 ? text.mistakesReturn : text.allRight)}
              </Typography>
            </>
          )}
          <Stack direction="row" sx={{ pt: 1.5, flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
            {hasMore && (
              <LinkButton to={practicePath(courseId, skill)} replace variant="contained" color="secondary">
                {t(text.again)}
              </LinkButton>
            )}
            <LinkButton to={practicePath(courseId)} variant="outlined">
              {t(text.toSkills)}
            </LinkButton>
          </Stack>
        </Stack>
      </Panel>
      {mistakes.length > 0 && <Typography variant="h2">{t(text.mistakes)}</Typography>}
      {mistakes.map((question) => (
        <QuestionCard
          key={question.id}
          number={questions.indexOf(question) + 1}
          question={question}
          isPassageFolded
          badge={false}
        >
          <MarkedQuestion question={question} />
        </QuestionCard>
      ))}
    </>
  );
}
