import { dayIn } from '@mirqat/domain';
import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs';
import type { PastAnswer } from '../history.service';

/** It counts in whole days, since a student comes back tomorrow and not in ten minutes. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** A question that would not return for longer than this has been learnt, and leaves the schedule. */
const LEARNT_AFTER_DAYS = 30;

export interface Review {
  courseId: number;
  questionId: number;
  /** The day, in the site's zone, from which it is due. */
  dueOn: string;
}

/**
 * When each of a student's mistakes returns, soonest first. It is replayed from their answers and never stored, so it
 * follows a mended key, a reserved or deleted question, and the day on which an exam's keys are shown.
 */
export function scheduleOf(history: PastAnswer[], timezone: string): Review[] {
  const cards = new Map<number, { courseId: number; card: Card; due: Date }>();
  for (const { courseId, questionId, answeredAt, quizId, isOpen, isRight, isUnreached, shows } of history) {
    if (questionId === null || !isOpen || isRight === null || isUnreached || shows !== 'key') continue;
    const earlier = cards.get(questionId)?.card;
    if (isRight && !earlier) continue;
    const { card } = scheduler.next(
      earlier ?? createEmptyCard(answeredAt),
      answeredAt,
      isRight ? Rating.Good : Rating.Again,
    );
    // A mistake in an exam has not been worked through yet, so it is due at once.
    const due = !isRight && quizId !== null ? answeredAt : card.due;
    if (card.scheduled_days > LEARNT_AFTER_DAYS) cards.delete(questionId);
    else cards.set(questionId, { courseId, card, due });
  }
  return [...cards]
    .sort(([oneId, one], [otherId, other]) => one.due.getTime() - other.due.getTime() || oneId - otherId)
    .map(([questionId, { courseId, due }]) => ({ courseId, questionId, dueOn: dayIn(timezone, due) }));
}
