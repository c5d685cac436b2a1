import {
  definePhrases,
  examFields,
  MAX_QUESTIONS,
  MAX_QUIZ_MINUTES,
  Problem,
  problems,
  quizProblems,
  type QuizSection,
} from '@mirqat/domain';
import { invalidInput } from '../../platform';
import type { Quiz } from './quizzes.entities';

const text = definePhrases('quizShape', {
  emptySection: { ar: 'ليس في قسم «{{title}}» أسئلة', en: 'The section “{{title}}” has no questions' },
  noSuchSection: {
    ar: 'بعض الأسئلة في قسم غير موجود. انقلها إلى أحد أقسام الاختبار.',
    en: 'Some questions are in a section that does not exist. Move them to one of the quiz’s sections.',
  },
  tooLong: {
    ar: 'مجموع مدد الأقسام أكثر من المسموح؛ حدّه الأقصى بالدقائق {{max}}',
    en: 'The sections add up to more than {{max}} minutes',
  },
});

export const minutesOf = (sections: QuizSection[]): number =>
  sections.reduce((total, { timeLimit }) => total + timeLimit, 0);

export const drawnCount = ({ draws }: Pick<Quiz, 'draws'>): number =>
  draws.reduce((total, { count }) => total + count, 0);

function sectionProblem(sections: QuizSection[], parts: { section: number }[]): Problem | null {
  if (sections.length === 0) return null;
  const used = parts.map(({ section }) => section);
  if (used.some((section) => section >= sections.length)) return new Problem(text.noSuchSection);
  const empty = sections.find((_section, index) => !used.includes(index));
  if (empty) return new Problem(text.emptySection, { title: empty.title });
  return minutesOf(sections) > MAX_QUIZ_MINUTES ? new Problem(text.tooLong, { max: MAX_QUIZ_MINUTES }) : null;
}

/** The rules that hold between a quiz's fields, whichever of them an edit sent. */
export function requireSittable(quiz: Quiz, questions: { section: number }[]): void {
  const count = questions.length + drawnCount(quiz);
  if (count === 0) throw invalidInput({ questions: new Problem(quizProblems.noQuestions) });
  if (count > MAX_QUESTIONS)
    throw invalidInput({ draws: new Problem(quizProblems.tooManyQuestions, { max: MAX_QUESTIONS }) });
  const sections = sectionProblem(quiz.sections, [...questions, ...quiz.draws]);
  if (sections) throw invalidInput({ sections });
  if (quiz.keysShown === 'date' && quiz.keysOn === null)
    throw invalidInput({ keysOn: new Problem(problems.required, { label: examFields.keysOn.label }) });
}
