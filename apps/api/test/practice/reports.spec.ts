import { buyerOf, hoursAfter, listedCourse, signedIn } from '../support/fixtures';
import { bought, refund } from '../support/money';
import { addToBank, choices, editInBank, practise, removeFromBank, reportOf, SKILL } from '../support/exams/practice';
import { addQuiz, begin, sit, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
const GEOMETRY = 'الهندسة';
let admin, teacher, student, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 3 });
  student = await buyerOf(site, course);
});

const add = (questions) => addToBank(site, teacher, course, questions);
const report = () => reportOf(student, course);
const rightIn = (count) => (_question, index) => (index < count ? 1 : 0);
const classSkills = () => teacher.read(`/api/teacher/courses/${course.id}/skills`);
const tie = (lessonId, skill = SKILL) =>
  teacher.put(`/api/teacher/courses/${course.id}/skill-lesson`, { skill, lessonId });

describe('a student’s report', () => {
  it('is empty for a course with no skills', async () => {
    await sit(student, await addQuiz(teacher, course), [0, 0]);

    expect(await report()).toMatchObject({ skills: [], weakestSkill: null, dueCount: 0, hasHiddenAnswers: false });
  });

  it('gives no level on too few answers, and names the weakest skill that has one', async () => {
    await add([...choices(10), ...choices(10, { skill: GEOMETRY }), ...choices(4, { skill: 'النسب' })]);
    await practise(student, course, rightIn(8));
    await practise(student, course, rightIn(3), GEOMETRY);
    await practise(student, course, rightIn(0), 'النسب');

    expect(await report()).toMatchObject({
      weakestSkill: GEOMETRY,
      skills: [
        { skill: GEOMETRY, level: 30, canPractise: true },
        { skill: SKILL, level: 80 },
        { skill: 'النسب', level: null, answerCount: 4, days: [] },
      ],
    });
  });

  it('follows the latest twenty answers day by day, as the teacher’s page does', async () => {
    await add(choices(10));
    for (const [day, right] of [2, 6, 10].entries()) {
      site.setTime(hoursAfter(new Date(), 24 * day));
      await practise(student, course, rightIn(right));
    }

    const [{ level, days }] = (await report()).skills;
    expect([level, days.map((one) => one.level)]).toEqual([80, [20, 40, 80]]);
    expect(await classSkills()).toMatchObject([{ level: 80 }]);
  });

  it('counts a round whole, as the teacher’s page does', async () => {
    await add(choices(8));
    for (const right of [0, 4, 8, 8]) await practise(student, course, rightIn(right));

    expect([(await report()).skills, await classSkills()]).toMatchObject([[{ level: 83 }], [{ level: 83 }]]);
  });

  it('counts an old attempt once its questions are given a skill', async () => {
    const quiz = await addQuiz(teacher, course, choices(5, { skill: null }));
    await sit(student, quiz, [1, 1, 0, 0, 0]);
    for (const { bankQuestionId } of quiz.questions) await editInBank(site, teacher, bankQuestionId, { skill: SKILL });

    expect((await report()).skills).toMatchObject([{ skill: SKILL, level: 40, canPractise: false }]);
  });

  it('tells no more of an exam that hides its marks than the exam’s own totals', async () => {
    const questions = [...choices(6), ...choices(1, { skill: GEOMETRY })];
    const quiz = await addQuiz(teacher, course, questions, { keysShown: 'never' });
    await sit(student, quiz, [1, 1, 1, 0, 0, 0, 1]);
    expect(await report()).toMatchObject({ skills: [{ skill: SKILL, level: 50 }], hasHiddenAnswers: true });

    // The difference between the totals before and after would be that question's mark.
    await editInBank(site, teacher, quiz.questions[0].bankQuestionId, { skill: GEOMETRY });
    expect((await report()).skills).toEqual([]);
  });

  it('leaves out a quiz’s marks while another attempt at it is open', async () => {
    const quiz = await addQuiz(teacher, course, choices(5));
    await sit(student, quiz, [1, 1, 1, 1, 0]);
    const attempt = await begin(student, quiz);
    expect(await report()).toMatchObject({ skills: [], hasHiddenAnswers: true });

    await submit(student, attempt);
    expect((await report()).skills).toMatchObject([{ level: 40, answerCount: 10 }]);
  });

  it('does not count what was still blank when time ran out', async () => {
    await begin(student, await addQuiz(teacher, course, choices(5), { timeLimit: 1 }));
    site.setTime(hoursAfter(new Date(), 1));
    await student.read(`/api/courses/${course.id}/quizzes`);

    expect(await report()).toMatchObject({ skills: [], hasHiddenAnswers: false });
  });
});

describe('a skill’s lesson', () => {
  beforeEach(() => add(choices(1)));

  it('is shown to students only while they can open it', async () => {
    const { id } = course.lessons[1];
    const lessons = async () => [(await report()).skills[0].lesson?.id, (await classSkills())[0].lesson?.state];
    await tie(id).expect(204);
    expect(await lessons()).toEqual([id, 'published']);
    await teacher.put(`/api/teacher/lessons/${id}`, { isPublished: false }).expect(200);
    expect(await lessons()).toEqual([undefined, 'hidden']);
    await teacher.delete(`/api/teacher/lessons/${id}`);
    expect(await lessons()).toEqual([undefined, undefined]);
    await tie(id).expect(400);
  });

  it('must be the course’s own, for one of its skills, and can be taken away', async () => {
    const other = await listedCourse(admin, teacher, { lessonCount: 1 });
    expect((await tie(other.lessons[0].id)).body.code).toBe('LESSON_NOT_IN_COURSE');
    expect((await tie(course.lessons[0].id, 'أخرى')).body.code).toBe('SKILL_NOT_IN_COURSE');

    await tie(course.lessons[0].id).expect(204);
    await tie(null).expect(204);
    expect(await classSkills()).toMatchObject([{ lesson: null }]);
  });
});

it('a renamed skill keeps its lesson and its history, and a merged one takes the other’s lesson', async () => {
  const [deleted] = await add([...choices(5), ...choices(1, { skill: GEOMETRY })]);
  const rename = (from, to) =>
    teacher.post('/api/teacher/bank/skills/rename', { courseId: course.id, from, to }).expect(200);
  const [first, second] = course.lessons;
  await tie(first.id);
  await tie(second.id, GEOMETRY);
  await practise(student, course, rightIn(5));
  await removeFromBank(site, [deleted]);

  await rename(SKILL, 'المعادلات');
  expect((await report()).skills[0]).toMatchObject({ skill: 'المعادلات', answerCount: 5, lesson: { id: first.id } });
  await rename('المعادلات', GEOMETRY);
  expect((await report()).skills).toMatchObject([{ skill: GEOMETRY, answerCount: 5, lesson: { id: second.id } }]);
});

it('the class’s mean counts students whose answers are too few to call them weak', async () => {
  await add(choices(4));
  await practise(student, course, rightIn(1));
  expect(await classSkills()).toMatchObject([{ level: null }]);
  await practise(await buyerOf(site, course), course, rightIn(3));

  expect(await classSkills()).toMatchObject([{ level: 50, answeredCount: 2, studentCount: 0, weakCount: 0 }]);
  expect(await teacher.read(`/api/teacher/courses/${course.id}/weak-students`)).toEqual([]);
});

it('the teacher sees the present students by skill, and who is weak in one', async () => {
  await add([...choices(10), ...choices(2, { skill: GEOMETRY, use: 'exam' })]);
  const [strong, refunded] = [await buyerOf(site, course), await signedIn(site, 'student')];
  const order = await bought(refunded, course);
  for (const [person, right] of [
    [student, 3],
    [strong, 9],
    [refunded, 0],
    [teacher, 0],
  ])
    await practise(person, course, rightIn(right));
  await refund(admin, order).expect(200);

  expect(await classSkills()).toEqual([
    {
      skill: SKILL,
      level: 60,
      answeredCount: 2,
      studentCount: 2,
      weakCount: 1,
      questionCount: 10,
      practiceCount: 10,
      lesson: null,
    },
    {
      skill: GEOMETRY,
      level: null,
      answeredCount: 0,
      studentCount: 0,
      weakCount: 0,
      questionCount: 2,
      practiceCount: 0,
      lesson: null,
    },
  ]);
  expect(await teacher.read(`/api/teacher/courses/${course.id}/weak-students?skill=${encodeURI(SKILL)}`)).toMatchObject(
    [{ id: student.user.id, level: 30, answerCount: 10 }],
  );
  for (const page of [2, 3]) {
    const { headers } = await teacher.get(`/api/teacher/courses/${course.id}/skills?limit=1&page=${page}`);
    expect(headers['x-total-count']).toBe('2');
  }
});
