export const CHOICE = {
  question: 'ما عاصمة المملكة؟',
  type: 'multiple_choice',
  options: ['جدة', 'الرياض', 'الدمام', 'أبها'],
  correctAnswer: 1,
  explanation: 'شرح-سري',
  points: 1,
};
export const TRUE_FALSE = { question: 'الشمس نجم', type: 'true_false', correctAnswer: 1, points: 1 };
export const SHORT = { question: 'أطول نهر؟', type: 'short_answer', correctAnswer: 'النيل', points: 1 };
export const ESSAY = { question: 'اشرح الفكرة', type: 'essay', points: 2 };

export async function addQuiz(teacher, course, questions = [CHOICE, TRUE_FALSE], fields = {}) {
  const body = { title: 'اختبار', courseId: course.id, questions, ...fields };
  return (await teacher.post('/api/teacher/quizzes', body).expect(201)).body;
}

export const begin = async (student, quiz) => (await student.post(`/api/quizzes/${quiz.id}/attempts`).expect(200)).body;

export const answer = (student, attempt, index, given) =>
  student.put(`/api/quiz-attempts/${attempt.id}/answers`, { questionId: attempt.questions[index].id, answer: given });

export const submit = async (student, attempt) =>
  (await student.post(`/api/quiz-attempts/${attempt.id}/submit`).expect(200)).body;

/** A whole attempt, with the answers in the order of its questions. */
export async function sit(student, quiz, answers) {
  const attempt = await begin(student, quiz);
  for (const [index, given] of answers.entries()) await answer(student, attempt, index, given).expect(204);
  return submit(student, attempt);
}
