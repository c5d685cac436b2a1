import { randomInt } from 'node:crypto';
import type { Quiz, SavedQuestion } from './quizzes.entities';

function shuffled<Item>(items: readonly Item[]): Item[] {
  const dealt: Item[] = [];
  for (const item of items) dealt.splice(randomInt(dealt.length + 1), 0, item);
  return dealt;
}

function withShuffledOptions(question: SavedQuestion): SavedQuestion {
  if (question.type !== 'multiple_choice') return question;
  const options = shuffled(question.options);
  const right = question.options[Number(question.correctAnswer)];
  return { ...question, options, correctAnswer: options.findIndex((option) => option === right) };
}

/** The questions of a new attempt, in the order in which its student will see them. */
export function dealQuestions({ questions, shuffleQuestions, shuffleOptions }: Quiz): SavedQuestion[] {
  const ordered = shuffleQuestions ? shuffled(questions) : questions;
  return shuffleOptions ? ordered.map(withShuffledOptions) : ordered;
}
