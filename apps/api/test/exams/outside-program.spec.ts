import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { answer, begin, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();

it('a program fills the bank, sets an exam and reads its skills with only the documented fields', async () => {
  const teacher = await signedIn(site, 'teacher');
  const course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  const courseId = course.id;
  const options = ['2', '3', '4', '9'];
  for (const question of [
    { question: '3÷4', type: 'numeric', correctAnswer: 0.75, tolerance: 0.01, skill: 'الكسور', difficulty: 'easy' },
    { question: 'الأولية', type: 'multiple_select', options, correctAnswer: [0, 1], skill: 'الأعداد', difficulty: 2 },
  ]) {
    const { body } = await teacher
      .post('/api/teacher/bank/questions', { ...question, points: 2, courseId })
      .expect(201);
    expect(body).toMatchObject({ ...question, id: expect.any(Number), difficulty: expect.any(String) });
  }
  const saving = (fields) => teacher.post('/api/teacher/quizzes', { title: 'محاكٍ', courseId, ...fields });
  const draws = ['الكسور', 'الأعداد'].map((skill) => ({ skill, count: 1 }));
  await saving({ draws: [{ skill: 'الكسور', count: 2 }] }).expect(400);
  await saving({ draws: [{ skill: 'لا توجد', count: 1 }] }).expect(400);
  await saving({ draws, questions: [], isRequired: false }).expect(201);
  const quiz = (await saving({ draws }).expect(201)).body;
  const student = await buyerOf(site, course);

  for (const [number, ticked, earned] of [
    ['٣/٤', [1, 0], [2, 2]],
    ['٠٫٧٥', [0], [2, 1]],
    [0.76, [0, 1, 2, 3], [2, 0]],
    [0.77, [], [0, 0]],
  ]) {
    const attempt = await begin(student, quiz);
    expect(JSON.stringify(attempt)).not.toMatch(/correctAnswer|tolerance/);
    await answer(student, attempt, 0, number).expect(204);
    await answer(student, attempt, 1, ticked).expect(204);

    expect(await submit(student, attempt)).toMatchObject({
      score: 25 * (earned[0] + earned[1]),
      skills: draws.map(({ skill }, index) => ({ skill, earnedPoints: earned[index], totalPoints: 2 })),
    });
  }
});
