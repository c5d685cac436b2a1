import { useGetStudentAttemptQuery, type AttemptQuestionResponse } from '@mirqat/api-client';
import { AttemptResult, quizWords, ReviewLayout, ReviewList, SkillScores } from '@mirqat/classroom';
import { fullName } from '@mirqat/domain';
import { EmptyState, isolate, LinkButton, PageHeading, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { MarkDialog, MarkForm } from './mark-form';
import { markingText, resultText, text } from '../text';

function MarkControl({ question }: { question: AttemptQuestionResponse }): ReactNode {
  const { t } = useLocale();
  const [isChanging, setIsChanging] = useState(false);
  if (!question.review) return null;
  const answer = { ...question.review, id: question.review.answerId, points: question.points };
  if (answer.earnedPoints === null) return <MarkForm essay={answer} />;
  return (
    <>
      <Button size="small" variant="outlined" onClick={() => setIsChanging(true)} sx={{ alignSelf: 'end' }}>
        {t(markingText.change)}
      </Button>
      {isChanging && (
        <MarkDialog
          answer={answer}
          title={t(markingText.changeTitle, { number: question.number })}
          onClose={() => setIsChanging(false)}
        />
      )}
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const quizzes = <LinkButton to="/teacher/quizzes">{t(text.title)}</LinkButton>;
  const notFound = <EmptyState isPage title={t(quizWords.attemptNotFound)} action={quizzes} />;
  return (
    <QueryView query={useGetStudentAttemptQuery({ id: useIdParam() })} isPage refusals={{ 404: notFound }}>
      {(attempt) => (
        <>
          <PageHeading
            back={{ to: `/teacher/quizzes/${attempt.quizId}/results`, label: isolate(attempt.title) }}
            title={fullName(attempt.student)}
            subtitle={t(quizWords.attemptNumber, { number: attempt.number })}
          />
          {attempt.status === 'open' ? (
            <EmptyState title={t(resultText.stillOpen)} />
          ) : (
            <ReviewLayout result={<AttemptResult attempt={attempt} />}>
              <SkillScores skills={attempt.skills} />
              <ReviewList sections={attempt.sections} questions={attempt.questions}>
                {(question) => <MarkControl question={question} />}
              </ReviewList>
            </ReviewLayout>
          )}
        </>
      )}
    </QueryView>
  );
}
