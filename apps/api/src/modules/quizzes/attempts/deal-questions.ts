import { randomInt } from 'node:crypto';
import { indexesOf, type Question } from '@mirqat/domain';
import type { Quiz, SavedQuestion } from '../quizzes.entities';
import { runsOfOptions } from './option-places';

function shuffled<Item>(items: readonly Item[]): Item[] {
  const dealt: Item[] = [];
  for (const item of items) dealt.splice(randomInt(dealt.length + 1), 0, item);
  return dealt;
}

/** A matching's or an ordering's options are always shuffled, since the order in which they were written is their key. */
export function dealOptions<Dealt extends Question>(question: Dealt, shufflesChoices: boolean): Dealt {
  const { type, correctAnswer } = question;
  const isChoice = type === 'multiple_choice' || type === 'multiple_select';
  if (isChoice ? !shufflesChoices : question.options.length === 0) return question;
  const order = (isChoice ? runsOfOptions(question) : [[...question.options.keys()]]).flatMap(shuffled);
  const moved = indexesOf(correctAnswer).map((index) => order.indexOf(index));
  if (type === 'multiple_select') moved.sort((a, b) => a - b);
  return {
    ...question,
    options: order.flatMap((index) => question.options[index] ?? []),
    correctAnswer: type === 'multiple_choice' ? order.indexOf(Number(correctAnswer)) : moved,
  };
}

/** The questions of one passage stay together, where the first of them stands. */
function byPassage(questions: SavedQuestion[]): SavedQuestion[][] {
  const groups = new Map<string | number, SavedQuestion[]>();
  for (const question of questions) {
    const key = question.passage ?? question.id;
    groups.set(key, [...(groups.get(key) ?? []), question]);
  }
  return [...groups.values()];
}

/** The questions of a new attempt, in the order in which its student will see them. */
export function dealQuestions(quiz: Quiz, own: SavedQuestion[], drawn: SavedQuestion[]): SavedQuestion[] {
  return Array.from({ length: Math.max(1, quiz.sections.length) }, (_none, index) => {
    const inSection = (questions: SavedQuestion[]): SavedQuestion[] =>
      questions.filter(({ section }) => section === index);
    return quiz.shuffleQuestions
      ? shuffled(byPassage(inSection([...own, ...drawn]))).flat()
      : [...inSection(own), ...byPassage(inSection(drawn)).flat()];
  })
    .flat()
    .map((question) => dealOptions(question, quiz.shuffleOptions));
}
