import { useStartAttemptMutation, type QuizResponse } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { ConfirmDialog, counts, LinkButton, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';

const text = definePhrases('startQuiz', {
  start: { ar: 'ابدأ الاختبار', en: 'Start the quiz' },
  again: { ar: 'أعد الاختبار', en: 'Take it again' },
  resume: { ar: 'تابع الاختبار', en: 'Resume the quiz' },
  now: { ar: 'ابدأ الآن', en: 'Start now' },
  rules: {
    ar: 'مدة الاختبار: {{time}}. لا يتوقف الوقت إن أغلقت الصفحة، وتُحفظ إجاباتك أولاً بأول وتُسلَّم عند انتهائه.',
    en: 'You have {{time}}. The clock runs even if you close the page. Answers are saved as you go, and submitted when it ends.',
  },
  inTurn: {
    ar: 'تُحل أقسامه بالترتيب، ولكل قسم وقته، ولا عودة إلى قسم انتهى.',
    en: 'Its sections are sat in turn, each in its own time, and there is no way back to one that has ended.',
  },
  extra: { ar: 'يوزَّع عليها وقتك الإضافي ({{time}}).', en: 'Your extra time ({{time}}) is shared among them.' },
  left: { ar: 'المحاولات المتبقية، ومنها هذه: {{left}}.', en: 'Attempts left, this one included: {{left}}.' },
});

export const attemptPath = (id: number): string => `/quiz-attempts/${id}`;

/** Starts, resumes or retakes a quiz, and shows nothing when none of those can be done. */
export function StartQuizButton({ quiz }: { quiz: QuizResponse }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const [startAttempt] = useStartAttemptMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { openAttemptId, attemptsUsed, hasPassed } = quiz.standing;
  const left = (quiz.maxAttempts ?? Infinity) - attemptsUsed;

  if (openAttemptId !== null) {
    return (
      <LinkButton to={attemptPath(openAttemptId)} variant="contained" color="secondary">
        {t(text.resume)}
      </LinkButton>
    );
  }
  if (!quiz.isPublished || left <= 0) return null;

  const { sections, timeLimit } = quiz;
  const hasSections = sections.length > 1;
  const extra = sections.reduce((rest, section) => rest - section.timeLimit, timeLimit);
  const rules = [
    t(text.rules, { time: t(counts.minutes, { count: timeLimit }) }),
    hasSections && t(text.inTurn),
    hasSections && extra > 0 && t(text.extra, { time: t(counts.minutes, { count: extra }) }),
    quiz.maxAttempts && t(text.left, { left }),
  ];
  return (
    <>
      <Button variant={hasPassed ? 'outlined' : 'contained'} onClick={() => setIsAsking(true)}>
        {t(attemptsUsed > 0 ? text.again : text.start)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(text.start)}
          consequence={rules.filter(Boolean).join(' ')}
          confirmLabel={t(text.now)}
          onConfirm={async () => navigate(attemptPath((await startAttempt({ id: quiz.id }).unwrap()).id))}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
