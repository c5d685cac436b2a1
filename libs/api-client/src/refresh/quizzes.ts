import { UPLOAD_TAGS } from './authoring';
import { PROGRESS_TAGS } from './enrolments';
import type { RefreshRules, Tag } from './rules';

const BANK_TAGS: Tag[] = ['TeacherBank', 'TeacherQuizzes', 'TeacherCourses'];

/** A pass is progress, and may earn the certificate. */
const handIn = { invalidatesTags: ['Quizzes', ...PROGRESS_TAGS] } as const;

export const quizRules: RefreshRules = {
  submitAttempt: handIn,
  finishSection: handIn,
  // Sent as the student types; the page already holds what it sends.
  saveAnswer: { invalidatesTags: [] },
  flagQuestion: { invalidatesTags: [] },
  // Its time left and its answers must be the server's latest.
  getAttempt: { keepUnusedDataFor: 0 },
  // A preview changes nothing, and an import whose answer was lost may have added its questions.
  importToBank: {
    invalidatesTags: (_result, _error, { body }) => (body.dryRun ? [] : ['TeacherBank', ...UPLOAD_TAGS]),
  },
  importQuestions: { invalidatesTags: [] },
  // It follows the quiz's edits, and a mark does not change it.
  listKeyChanges: { providesTags: ['TeacherQuizzes'], keepUnusedDataFor: 0 },
  regradeQuestion: { invalidatesTags: ['TeacherQuizzes'] },
  getAllowance: { keepUnusedDataFor: 0 },
  deleteQuiz: { invalidatesTags: ['TeacherQuizzes', 'TeacherMarking'] },
  // A quiz's questions are the bank's, so a change to either shows in both.
  listBankQuestions: { providesTags: BANK_TAGS },
  getBankQuestion: { providesTags: BANK_TAGS, keepUnusedDataFor: 0 },
  listBankSkills: { providesTags: BANK_TAGS },
  listBankPassages: { providesTags: BANK_TAGS },
  // A count that the teacher is about to act on must be a fresh one.
  getBankSelection: { keepUnusedDataFor: 0 },
  updateBankQuestion: { invalidatesTags: ['TeacherBank', 'TeacherQuizzes'] },
  editBankSelection: { invalidatesTags: ['TeacherBank', 'TeacherQuizzes'] },
  renameBankSkill: { invalidatesTags: ['TeacherBank', 'TeacherQuizzes'] },
  rewriteBankPassage: { invalidatesTags: ['TeacherBank', 'TeacherQuizzes'] },
  // An essay that was marked elsewhere would leave the queue, and take with it the feedback that was typed here.
  markEssay: { invalidatesTags: (marked) => (marked ? ['TeacherMarking'] : []) },
};
