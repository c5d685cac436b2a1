import { useGetStudentAttemptQuery } from '@mirqat/api-client';
import { useIdParam } from '@mirqat/app-shell';
import { AttemptResult, QuestionReview, quizWords, ReviewLayout } from '@mirqat/classroom';
import { fullName } from '@mirqat/domain';
import { EmptyState, isolate, LinkButton, PageHeading, QueryView, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { MarkForm } from './mark-form';
import { resultText, text } from './text';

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
              {attempt.questions.map((question, index) => (
                <QuestionReview key={question.id} number={index + 1} question={question}>
                  {question.type === 'essay' && question.answer !== null && question.review && (
                    <MarkForm essay={{ ...question.review, id: question.review.answerId, points: question.points }} />
                  )}
                </QuestionReview>
              ))}
            </ReviewLayout>
          )}
        </>
      )}
    </QueryView>
  );
}
