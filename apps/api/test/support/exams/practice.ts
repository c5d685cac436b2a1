import { questionOf, readQuestion } from '@mirqat/domain';
import { BankQuestion, BankService } from '../../../src/modules/quizzes';
import { DatabaseService } from '../../../src/platform';

export const SKILL = 'الجبر';

/** Multiple choices whose key is the second option. Options that are only letters are never shuffled. */
export const choices = (count, fields = {}) =>
  Array.from({ length: count }, (_none, index) => ({
    question: `سؤال ${fields.skill ?? SKILL} ${index + 1}`,
    options: ['أ', 'ب', 'ج', 'د'],
    correctAnswer: 1,
    explanation: 'شرح-سري',
    skill: SKILL,
    ...fields,
  }));

const inTransaction = (site, work) => site.get(DatabaseService).transaction(() => work(site.get(BankService)));

/** Gives their ids. They are for practice unless they say otherwise. */
export function addToBank(site, teacher, course, questions) {
  const read = questions.map(({ use = 'practice', ...question }) => ({ ...questionOf(readQuestion(question)), use }));
  return inTransaction(site, (bank) => bank.add(course.id, teacher.user.id, read));
}

export function editInBank(site, teacher, id, changes) {
  return inTransaction(site, async (bank) => {
    const saved = await site.get(DatabaseService).tx.findOneBy(BankQuestion, { id });
    await bank.rewrite(saved, teacher.user.id, { ...saved, ...changes });
  });
}

export const removeFromBank = (site, ids) => inTransaction(site, (bank) => bank.remove(ids));

/** With `null` for the skill, a review of what is due. */
export const askForRound = (student, course, skill = SKILL) =>
  student.post(`/api/courses/${course.id}/practice-rounds`, { skill: skill ?? undefined });

export const startRound = async (student, course, skill) =>
  (await askForRound(student, course, skill).expect(200)).body;

export const reply = (student, round, questionId, answer) =>
  student.post(`/api/practice-rounds/${round.id}/answers`, { questionId, answer });

/** A whole round. `answerTo` is given each question and its place. */
export async function practise(student, course, answerTo, skill) {
  const round = await startRound(student, course, skill);
  for (const [index, question] of round.questions.entries())
    await reply(student, round, question.id, answerTo(question, index)).expect(200);
  return round;
}

export const reportOf = (student, course) => student.read(`/api/courses/${course.id}/skills`);
