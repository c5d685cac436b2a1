import type { RefreshRules } from './rules';

/** These follow exams, lessons, the bank and the day, so each visit reads them afresh. */
const afresh = { keepUnusedDataFor: 0 };

export const practiceRules: RefreshRules = {
  getSkillReport: afresh,
  listDueReviews: afresh,
  getPracticeRound: afresh,
  listClassSkills: afresh,
  listWeakStudents: afresh,
  listQuestionFindings: afresh,
  // The row already shows the choice, and reading the class again is costly.
  setSkillLesson: { invalidatesTags: [] },
  startPracticeRound: { invalidatesTags: [] },
  // The page keeps the mark that it is given.
  answerPracticeQuestion: { invalidatesTags: [] },
};
