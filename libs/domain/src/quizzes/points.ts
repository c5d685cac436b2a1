import { isWithin } from './numeric-answers';
import { indexesOf, type Answer, type Question } from './quiz';
import { isSameAnswer } from './short-answers';

/** Points are kept to two decimals. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

const countOf = (list: number[], item: number): number => list.filter((one) => one === item).length;

/** The share of the right options that were ticked, less the share of the wrong ones, so ticking all earns nothing. */
function tickedShare({ options, correctAnswer }: Question, ticked: number[]): number {
  const key = indexesOf(correctAnswer);
  const right = ticked.filter((index) => key.includes(index)).length;
  return Math.max(0, right / key.length - (ticked.length - right) / (options.length - key.length));
}

/**
 * Whether each place of a matching or an ordering earns its share. An option that is given more often than the key has
 * it earns nothing, or one option for every prompt would score.
 */
export const rightPlaces = (key: number[], given: number[]): boolean[] =>
  key.map((option, place) => given[place] === option && countOf(given, option) <= countOf(key, option));

function placedShare({ correctAnswer }: Question, given: number[]): number {
  const places = rightPlaces(indexesOf(correctAnswer), given);
  return places.filter(Boolean).length / places.length;
}

function shareOf(question: Question, answer: Answer): number {
  const { type, correctAnswer, acceptedAnswers, tolerance } = question;
  if (type === 'multiple_select') return tickedShare(question, indexesOf(answer));
  if (type === 'matching' || type === 'ordering') return placedShare(question, indexesOf(answer));
  const keys = [correctAnswer, ...acceptedAnswers];
  if (type === 'numeric') return Number(keys.some((key) => isWithin(key, tolerance ?? 0, answer)));
  if (type === 'short_answer') return Number(keys.some((key) => isSameAnswer(String(key), String(answer))));
  return Number(answer === correctAnswer);
}

/** The points that an answer earns, or null for an essay that a teacher must read. */
export function pointsFor(question: Question, answer: Answer | null): number | null {
  if (answer === null) return 0;
  return question.correctAnswer === null ? null : roundPoints(question.points * shareOf(question, answer));
}

export function totalPoints(questions: readonly Pick<Question, 'points'>[]): number {
  return questions.reduce((total, { points }) => total + points, 0);
}

/** A percentage to one decimal, rounded down so that a fail never reads as the passing score. */
export function quizScore(earned: number, total: number): number {
  return Math.floor((10 * Math.round(100 * earned)) / total) / 10;
}
