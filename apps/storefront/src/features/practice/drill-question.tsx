import { useAnswerPracticeQuestionMutation, type PracticeQuestionResponse } from '@mirqat/api-client';
import { choicesOf, QuestionCard, QuestionInput } from '@mirqat/classroom';
import { isBlank, readNumeric, toAsciiDigits, type Answer } from '@mirqat/domain';
import { asFailure, failureMessage, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Typography } from '@mui/material';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ActionBar, Verdict } from './action-bar';
import { MarkedQuestion } from './marked-question';
import { text } from './text';

interface Props {
  roundId: number;
  number: number;
  question: PracticeQuestionResponse;
  isLast: boolean;
  onMarked: (question: PracticeQuestionResponse) => void;
  onWithdrawn: () => void;
  onNext: () => void;
}

/** Keeps the explanation clear of the header above it and the buttons below. */
const SCROLL_MARGINS = { scrollMarginTop: 88, scrollMarginBottom: 112 };

/** One question, from its answer to its mark. Key it by its question. */
export function DrillQuestion({ roundId, number, question, isLast, onMarked, onWithdrawn, onNext }: Props): ReactNode {
  const { t } = useLocale();
  const textId = useId();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [sendAnswer, { isLoading }] = useAnswerPracticeQuestionMutation();
  const form = useRef<HTMLFormElement>(null);
  const key = useRef<HTMLDivElement>(null);
  // A second press can land before the page is drawn again.
  const isSending = useRef(false);
  const isMarked = question.review !== null;
  const picks = ['multiple_choice', 'true_false'].includes(question.type) ? choicesOf(question, t) : [];

  useEffect(() => {
    if (isMarked) {
      key.current?.scrollIntoView({ block: 'nearest' });
      return;
    }
    form.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isMarked]);

  function change(changed: Answer | null): void {
    setAnswer(changed);
    setProblem(null);
  }

  async function send(given: Answer | null): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setProblem(null);
    try {
      onMarked(
        await sendAnswer({ id: roundId, practiceAnswerRequest: { questionId: question.id, answer: given } }).unwrap(),
      );
    } catch (error) {
      if (asFailure(error)?.code === 'QUESTION_LEFT_ROUND') onWithdrawn();
      else setProblem(failureMessage(error, t));
    } finally {
      isSending.current = false;
    }
  }

  function check(): void {
    if (isBlank(answer)) setProblem(t(text.answerFirst));
    else if (question.type === 'numeric' && readNumeric(answer) === null) setProblem(t(text.numberFirst));
    else void send(answer);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A key that is held down must not answer a question and pass over its explanation.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.repeat || isMarked || isLoading || event.ctrlKey || event.metaKey || event.altKey) return;
    const pick = picks[Number(toAsciiDigits(event.key)) - 1];
    if (pick) change(pick.value);
    if (event.key === 'Enter' && event.target === form.current) check();
  }

  return (
    <Box
      ref={form}
      component="form"
      noValidate
      tabIndex={-1}
      aria-labelledby={textId}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
      sx={{ '&&': { outline: 'none' } }}
    >
      <QuestionCard number={number} question={question} textId={textId} badge={false}>
        {isMarked ? (
          <Box ref={key} sx={SCROLL_MARGINS}>
            <MarkedQuestion question={question} />
          </Box>
        ) : (
          <QuestionInput question={question} answer={answer} onChange={change} labelledBy={textId} />
        )}
      </QuestionCard>
      {isMarked ? (
        <Verdict question={question} nextLabel={t(isLast ? text.finish : text.next)} onNext={onNext} />
      ) : (
        <ActionBar>
          {problem && (
            <Typography role="alert" variant="body2" color="error" sx={{ flex: '1 0 100%' }}>
              {problem}
            </Typography>
          )}
          <Typography variant="body2" color="textSecondary" sx={{ flex: 1, display: { xs: 'none', md: 'block' } }}>
            {picks.length > 0 && t(text.keys)}
          </Typography>
          <Button color="inherit" onClick={({ detail }) => detail < 2 && void send(null)}>
            {t(text.dontKnow)}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color="secondary"
            loading={isLoading}
            sx={{ flex: { xs: 1, md: '0 0 160px' } }}
          >
            {t(text.check)}
          </Button>
        </ActionBar>
      )}
    </Box>
  );
}
