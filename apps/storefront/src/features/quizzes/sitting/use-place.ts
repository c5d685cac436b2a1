import type { AttemptQuestionResponse, AttemptResponse } from '@mirqat/api-client';
import { useEffect, useRef, useState } from 'react';
import { keep, readKept } from '../device-store';

export const placeKey = (attemptId: number): string => `place.${attemptId}`;
export const headingIdOf = (questionId: number): string => `question-${questionId}`;
/** Put it on what should come to the top of the screen with a question. */
export const SCROLLS_WITH_QUESTION = 'scrolls-with-question';

interface Options {
  /** The section began while the page was open. */
  hasJustBegun: boolean;
  /** A dialog gives the focus back as it closes, so the question waits for that. */
  isCovered: boolean;
}

export interface Place {
  current: AttemptQuestionResponse | undefined;
  hasMoved: boolean;
  goTo: (questionId: number) => void;
}

/**
 * The question that is on screen. It is kept on the device and not in the history, so that one Back leaves the exam and
 * resuming returns to it. A device that has none starts at the first unanswered question.
 */
export function usePlace({ id, section, questions }: AttemptResponse, { hasJustBegun, isCovered }: Options): Place {
  const [place, setPlace] = useState(() => ({
    questionId: readKept<number>(placeKey(id))[section] ?? questions.find(({ answer }) => answer === null)?.id,
    hasMoved: false,
  }));
  const current = questions.find((question) => question.id === place.questionId) ?? questions[0];
  const currentId = current?.id;
  const wantsFocus = useRef(hasJustBegun);

  useEffect(() => {
    if (currentId === undefined) return;
    keep(placeKey(id), { [section]: currentId });
    if (!wantsFocus.current || isCovered) return;
    wantsFocus.current = false;
    const heading = document.getElementById(headingIdOf(currentId));
    heading?.focus({ preventScroll: true });
    heading?.closest(`.${SCROLLS_WITH_QUESTION}`)?.scrollIntoView();
  }, [id, section, currentId, place, isCovered]);

  function goTo(questionId: number): void {
    wantsFocus.current = true;
    setPlace({ questionId, hasMoved: true });
  }

  return { current, hasMoved: place.hasMoved, goTo };
}
