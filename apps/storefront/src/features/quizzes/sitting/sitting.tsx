import type { AttemptQuestionResponse, AttemptResponse } from '@mirqat/api-client';
import { QuestionPassage, repeatsPassage, useQuestionsAhead } from '@mirqat/classroom';
import { isolate } from '@mirqat/domain';
import { MissingPartsNotice, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, Paper, Stack, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Outboxes } from '../outbox/use-outboxes';
import { AskedQuestion } from './asked-question';
import { withChanges } from './progress';
import { QuestionPager } from './question-pager';
import { ReviewDialog } from './review-dialog';
import { StatusBar } from './status-bar';
import { text } from './text';
import { SCROLLS_WITH_QUESTION, usePlace } from './use-place';
import { useRereading } from './use-rereading';
import type { Sheet } from './use-sheet';

/** Up to this many questions, with no sections, a wide screen shows them all on one page. */
const SHORT_QUIZ = 10;

export const isLongExam = ({ questions, sections }: AttemptResponse): boolean =>
  sections.length > 0 || questions.length > SHORT_QUIZ;

interface Props {
  attempt: AttemptResponse;
  /** When its `sectionSecondsLeft` arrived. */
  receivedAt: number;
  /** The section began while the page was open. */
  hasJustBegun: boolean;
  outboxes: Outboxes;
  sheet: Sheet;
}

/** The section of an open attempt that is being sat. Key it by the section. */
export function Sitting({ attempt, receivedAt, hasJustBegun, outboxes, sheet }: Props): ReactNode {
  const { t } = useLocale();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('md'));
  const { answers } = outboxes;
  const endsAt = receivedAt + attempt.sectionSecondsLeft * 1000;
  const [endedAt, setEndedAt] = useState<number | null>(null);
  // The attempt stays open through the grace, which is for answers on their way and not for more writing.
  const isTimeUp = endedAt === endsAt || attempt.sectionSecondsLeft === 0;
  const { isUnreachable } = useRereading(attempt.id, isTimeUp);
  const questions = withChanges(attempt.questions, outboxes);
  useQuestionsAhead(attempt.questions);
  const { current, hasMoved, goTo } = usePlace(
    { ...attempt, questions },
    { hasJustBegun, isCovered: sheet.isInAddress },
  );

  function end(): void {
    setEndedAt(endsAt);
    void answers.outbox.flush();
  }

  function pick(questionId: number): void {
    goTo(questionId);
    sheet.close();
  }

  const asked = (question: AttemptQuestionResponse): ReactNode => (
    <AskedQuestion key={question.id} question={question} isLocked={isTimeUp} {...outboxes} />
  );
  const bar = (
    <StatusBar
      {...{ attempt, questions, outboxes, endsAt, isTimeUp, isUnreachable }}
      onEnd={end}
      onHandIn={() => sheet.open('review')}
    />
  );
  const title = isolate(attempt.sections[attempt.section]?.title ?? '');
  const notices = (
    <>
      {hasJustBegun && !hasMoved && <Alert severity="info">{t(text.sectionBegan, { title })}</Alert>}
      <MissingPartsNotice />
      <LateNotice total={Object.keys(answers.late).length} />
    </>
  );

  return (
    <>
      {current && (isNarrow || isLongExam(attempt)) ? (
        <QuestionPager {...{ questions, current, isNarrow, sheet, bar, notices }} isLocked={isTimeUp} onPick={pick}>
          {asked(current)}
        </QuestionPager>
      ) : (
        <Stack spacing={2} sx={{ '& :is(input, textarea)': { scrollMarginBottom: 120 } }}>
          <MissingPartsNotice />
          {questions.map((question, index) => (
            <Stack key={question.id} spacing={2} className={SCROLLS_WITH_QUESTION} sx={{ scrollMarginTop: 16 }}>
              {question.passage && (
                <QuestionPassage format={question.format} isFolded={repeatsPassage(questions, index)}>
                  {question.passage}
                </QuestionPassage>
              )}
              {asked(question)}
            </Stack>
          ))}
          <Paper sx={{ position: 'sticky', bottom: 8, zIndex: 1, p: 1.5, boxShadow: 4 }}>{bar}</Paper>
        </Stack>
      )}
      {sheet.shown === 'review' && (
        <ReviewDialog {...{ attempt, questions, answers }} onPick={pick} onClose={sheet.close} />
      )}
    </>
  );
}

/** An ended section's answers are not sent to the page, so only the result can say which of these were really lost. */
function LateNotice({ total }: { total: number }): ReactNode {
  const { t } = useLocale();
  const [dismissed, setDismissed] = useState(0);
  if (total === dismissed) return null;
  return (
    <Alert severity="warning" closeText={t(words.close)} onClose={() => setDismissed(total)}>
      {t(text.late, { total })}
    </Alert>
  );
}
