import type { RefreshRules } from './rules';

const messaging = { invalidatesTags: ['Messages', 'TeacherMessages'] } as const;
const posting = { invalidatesTags: ['LessonQuestions', 'TeacherMessages'] } as const;

export const messageRules: RefreshRules = {
  writeToStudent: messaging,
  replyToMessage: messaging,
  markMessageRead: messaging,
  replyToPost: posting,
  deletePost: posting,
};
