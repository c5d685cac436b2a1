import { buyerOf, draftCourse, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, CHOICE, ESSAY, SHORT, sit, submit, TRUE_FALSE } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let teacher, admin, course;

beforeAll(async () => {
  [teacher, admin] = [await signedIn(site, 'teacher'), await signedIn(site, 'admin')];
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const create = (fields) => teacher.post('/api/teacher/quizzes', { title: 'اختبار', courseId: course.id, ...fields });
const update = (quiz, fields) => teacher.put(`/api/teacher/quizzes/${quiz.id}`, fields);

it('takes the management form’s body, and resolves an index before blank options are dropped', async () => {
  const questions = [
    { ...CHOICE, options: ['', 'جدة', ' ', 'الرياض'], correctAnswer: 3 },
    { ...TRUE_FALSE, options: ['', '', '', ''], correctAnswer: 0 },
    { ...SHORT, correctAnswer: 12 },
  ];
  const quiz = await addQuiz(teacher, course, questions, { timeLimit: '', passingScore: '', isActive: false });

  expect(quiz).toMatchObject({ timeLimit: 60, duration: 60, passingScore: 70, isActive: false, isPublished: false });
  expect(quiz.questions).toMatchObject([
    { options: ['جدة', 'الرياض'], correctAnswer: 1 },
    { options: [], correctAnswer: 0 },
    { correctAnswer: '12' },
  ]);
});

it('takes the creation page’s body, where an answer is text, and adds up the points itself', async () => {
  const questions = [
    { ...CHOICE, options: ['3', '2', '1'], correctAnswer: '1', points: 5 },
    { ...TRUE_FALSE, correctAnswer: 'false' },
    { ...SHORT, acceptedAnswers: ['نهر النيل', '', 'النيل'] },
    ESSAY,
  ];
  const quiz = await addQuiz(teacher, course, questions, { duration: '٣٠', totalPoints: 999 });

  expect(quiz).toMatchObject({ timeLimit: 30, totalPoints: 9, isPublished: true, attempts: 0 });
  expect(quiz.questions.map(({ correctAnswer }) => correctAnswer)).toEqual([2, 0, 'النيل', null]);
  expect(quiz.questions[2].acceptedAnswers).toEqual(['نهر النيل']);
});

it.each([
  [[], 'يجب إضافة سؤال واحد على الأقل'],
  [undefined, 'يجب إضافة سؤال واحد على الأقل'],
  [[CHOICE, { ...CHOICE, question: ' ' }], 'السؤال 2: يرجى إدخال السؤال والإجابة الصحيحة'],
  [[{ ...SHORT, correctAnswer: '' }], 'السؤال 1: يرجى إدخال السؤال والإجابة الصحيحة'],
  [[null], 'السؤال 1: يرجى إدخال السؤال والإجابة الصحيحة'],
  [[{ ...CHOICE, options: ['أ', '', 'ج'] }], 'السؤال 1: «الإجابة الصحيحة» ليست من خيارات السؤال'],
  [[{ ...CHOICE, correctAnswer: 'مكة' }], 'السؤال 1: «الإجابة الصحيحة» ليست من خيارات السؤال'],
  [[{ ...CHOICE, options: ['', 'أ'] }], 'السؤال 1: سؤال الاختيار يحتاج إلى خيارين على الأقل'],
  [[{ ...CHOICE, options: ['أ', 'أ'] }], 'السؤال 1: الخيار «\u2067أ\u2069» مكرر'],
  [[{ ...CHOICE, options: ['أ', 'ب\u0000'] }], 'السؤال 1: في حقل «الخيار» رموز غير مسموح بها'],
  [[{ ...TRUE_FALSE, correctAnswer: 2 }], 'السؤال 1: «الإجابة الصحيحة» يجب أن تكون صح أو خطأ'],
  [[{ ...CHOICE, points: 0 }], 'السؤال 1: قيمة «الدرجة» يجب أن تكون عدداً صحيحاً من 1 إلى 100'],
  [Array(201).fill(ESSAY), 'الحد الأقصى لأسئلة الاختبار 200'],
])('refuses bad questions and names the one at fault (%#)', async (questions, message) => {
  expect((await create({ questions }).expect(400)).body.fields).toEqual({ questions: message });
});

it('merges an update, and takes back what it returned unchanged', async () => {
  const quiz = await addQuiz(teacher, course, undefined, { description: 'وصف', maxAttempts: 2, timeLimit: 2 });

  expect((await update(quiz, quiz).expect(200)).body).toEqual(quiz);
  expect((await update(quiz, { maxAttempts: null }).expect(200)).body).toEqual({
    ...quiz,
    maxAttempts: null,
    revision: expect.any(String),
  });
});

it('keeps a question’s id through edits, and never gives a deleted one’s to another', async () => {
  const quiz = await addQuiz(teacher, course, [CHOICE, TRUE_FALSE, SHORT]);
  const questions = [TRUE_FALSE, { ...quiz.questions[0], question: 'صياغة أوضح' }, { ...SHORT, question: 'جديد' }];

  const [first, second, third] = idsOf(quiz.questions);

  const ids = idsOf((await update(quiz, { questions }).expect(200)).body.questions);

  expect(ids.slice(0, 2)).toEqual([second, first]);
  expect(ids[2]).toBeGreaterThan(third);
});

it('lists a teacher’s own quizzes, by course and by folded title', async () => {
  const other = await draftCourse(teacher, { lessonCount: 0 });
  const quiz = await addQuiz(teacher, other, undefined, { title: 'أساسيات البرمجة' });

  expect(idsOf(await teacher.read(`/api/teacher/quizzes?courseId=${other.id}`))).toEqual([quiz.id]);
  expect(idsOf(await teacher.read(`/api/teacher/quizzes?q=${encodeURI('برمجه')}`))).toEqual([quiz.id]);
  await teacher.delete(`/api/teacher/courses/${other.id}`).expect(204);
  await teacher.get(`/api/teacher/quizzes/${quiz.id}`).expect(404);
});

it('moves a quiz between the teacher’s courses only until a student has started it', async () => {
  const other = await draftCourse(teacher, { lessonCount: 0 });
  const quiz = await addQuiz(teacher, other);
  await update(quiz, { courseId: course.id }).expect(200);
  await begin(await buyerOf(site, course), quiz);

  expect(await refusal(update(quiz, { courseId: other.id }))).toEqual([400, 'QUIZ_CANNOT_MOVE']);
  await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);
  expect(await refusal(teacher.get(`/api/quizzes/${quiz.id}`))).toEqual([404, 'QUIZ_NOT_FOUND']);
});

it('keeps the attempts at a deleted question and a deleted quiz, for the student, the teacher and the export', async () => {
  const [student, classmate, bystander] = await Promise.all([1, 2, 3].map(() => buyerOf(site, course)));
  const [quiz, unused] = [await addQuiz(teacher, course, [CHOICE, ESSAY]), await addQuiz(teacher, course)];
  const attempt = await sit(student, quiz, [1, 'مقالي الطويل']);
  await update(quiz, { questions: [CHOICE] }).expect(200);
  const open = await begin(classmate, quiz);
  for (const { id } of [quiz, unused]) await teacher.delete(`/api/teacher/quizzes/${id}`).expect(204);

  const [own, taught] = [`/api/courses/${course.id}/quizzes`, `/api/teacher/quizzes?courseId=${course.id}`];
  expect(idsOf([...(await student.read(own)), ...(await teacher.read(taught))])).not.toContain(quiz.id);
  expect(await student.read(`${own}?deleted=true`)).toMatchObject([
    { standing: { submittedAttemptIds: [attempt.id] } },
  ]);
  expect(await bystander.read(`${own}?deleted=true`)).toEqual([]);
  expect(await student.read(`/api/quiz-attempts/${attempt.id}`)).toEqual({ ...attempt, isQuizDeleted: true });
  expect((await student.get('/api/user/export').expect(200)).text).toContain('مقالي الطويل');
  await student.post(`/api/quizzes/${quiz.id}/attempts`).expect(404);
  await update(quiz, { isActive: true }).expect(404);

  await answer(classmate, open, 0, 1).expect(204);
  expect((await submit(classmate, open)).score).toBe(100);
  await teacher.put(`/api/teacher/essays/${attempt.questions[1].review.answerId}`, { points: 2 }).expect(200);
  expect(await teacher.read(`/api/teacher/quizzes/${quiz.id}/statistics`)).toMatchObject({
    attempts: 2,
    averageScore: 100,
  });
  const deleted = idsOf(await teacher.read(`${taught}&deleted=true`));
  expect([deleted.includes(quiz.id), deleted.includes(unused.id)]).toEqual([true, false]);
});

it('keeps another teacher out, and nothing changes', async () => {
  const [quiz, rival] = [await addQuiz(teacher, course), await signedIn(site, 'teacher')];
  const path = `/api/teacher/quizzes/${quiz.id}`;
  const own = await addQuiz(rival, await draftCourse(rival, { lessonCount: 0 }));

  for (const suffix of ['', '/attempts', '/statistics']) await rival.get(path + suffix).expect(404);
  await rival.put(path, { title: 'لي' }).expect(404);
  await rival.delete(path).expect(404);
  await rival.get(`/api/quizzes/${quiz.id}`).expect(403);
  await rival.post('/api/teacher/quizzes', { ...quiz }).expect(404);
  await rival.put(`/api/teacher/quizzes/${own.id}`, { courseId: course.id }).expect(404);
  expect(idsOf(await rival.read('/api/teacher/quizzes'))).toEqual([own.id]);
  expect(await teacher.read(`/api/quizzes/${quiz.id}`)).toEqual(quiz);
});
