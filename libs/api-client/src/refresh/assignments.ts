import { AUTHORING_TAGS } from './authoring';
import { PROGRESS_TAGS } from './enrolments';
import type { RefreshRules, Tag } from './rules';

const AUTHORED: Tag[] = [...AUTHORING_TAGS, 'TeacherAssignments', 'TeacherSubmissions'];

export const assignmentRules: RefreshRules = {
  // A form opens with the draft that these hold, which must be the server's latest.
  getAssignment: { keepUnusedDataFor: 0 },
  getStudentSubmission: { keepUnusedDataFor: 0 },
  // Sent as the person types; the page already holds what it sends.
  saveAssignmentDraft: { invalidatesTags: [] },
  saveMarkingDraft: { invalidatesTags: [] },
  uploadAssignmentFile: { invalidatesTags: [] },
  // The page reads the assignment again by itself, to learn what became of a hand-in that had no answer.
  handInDraft: { invalidatesTags: PROGRESS_TAGS },
  listMyAssignments: { keepUnusedDataFor: 0 },
  createAssignment: { invalidatesTags: AUTHORED },
  updateAssignment: { invalidatesTags: AUTHORED },
  deleteAssignment: { invalidatesTags: AUTHORED },
  // The curriculum also changes whether it is required.
  getTaughtAssignment: { providesTags: ['TeacherAssignments', 'TeacherItems'] },
  listWorkToMark: { providesTags: ['TeacherSubmissions', 'TeacherMarking'] },
};
