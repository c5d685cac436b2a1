import { CHOICE } from './quizzes';

export const BANK = '/api/teacher/bank';

export async function addQuestion(teacher, course, fields = {}) {
  return (await teacher.post(`${BANK}/questions`, { ...CHOICE, courseId: course.id, ...fields }).expect(201)).body;
}
