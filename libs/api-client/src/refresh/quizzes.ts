import type { RefreshRules } from './rules';

export const quizRules: RefreshRules = {
  // Sent as the student types; the page already holds what it sends.
  saveAnswer: { invalidatesTags: [] },
  flagQuestion: { invalidatesTags: [] },
  // Its time left and its answers must be the server's latest.
  getAttempt: { keepUnusedDataFor: 0 },
  importQuestions: { invalidatesTags: [] },
  // It follows the quiz's edits, and a mark does not change it.
  listKeyChanges: { providesTags: ['TeacherQuizzes'], keepUnusedDataFor: 0 },
  regradeQuestion: { invalidatesTags: ['TeacherQuizzes'] },
  deleteQuiz: { invalidatesTags: ['TeacherQuizzes', 'TeacherMarking'] },
  // An essay that was marked elsewhere would leave the queue, and take with it the feedback that was typed here.
  markEssay: { invalidatesTags: (marked) => (marked ? ['TeacherMarking'] : []) },
};
