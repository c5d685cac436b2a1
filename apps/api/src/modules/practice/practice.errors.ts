import { defineErrors } from '../../platform';

export const practiceErrors = defineErrors({
  ROUND_NOT_FOUND: { status: 404, ar: 'جولة التدريب غير موجودة', en: 'The practice round was not found' },
  NOTHING_TO_PRACTISE: {
    status: 409,
    ar: 'لا توجد أسئلة للتدريب على هذه المهارة الآن',
    en: 'There are no practice questions for this skill now',
  },
  NOTHING_TO_REVIEW: { status: 409, ar: 'لا توجد أسئلة حان وقت مراجعتها', en: 'No questions are due for review' },
  QUESTION_LEFT_ROUND: {
    status: 409,
    ar: 'لم يعد هذا السؤال متاحاً للتدريب',
    en: 'This question is no longer open to practice',
  },
  SKILL_NOT_IN_COURSE: {
    status: 409,
    ar: 'لا توجد في الدورة أسئلة بهذه المهارة',
    en: 'The course has no questions with this skill',
  },
  LESSON_NOT_IN_COURSE: {
    status: 400,
    field: 'lessonId',
    ar: 'اختر درساً من دروس هذه الدورة',
    en: 'Choose one of this course’s lessons',
  },
});
