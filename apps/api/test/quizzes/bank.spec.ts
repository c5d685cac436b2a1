import { EventsService } from '../../src/platform';
import { SkillRenamed } from '../../src/modules/quizzes';
import { addQuestion, BANK } from '../support/exams/bank';
import { buyerOf, draftCourse, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, CHOICE, ESSAY, SHORT, sit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const add = (fields, to = course) => addQuestion(teacher, to, fields);
const put = ({ id }, fields) => teacher.put(`${BANK}/questions/${id}`, fields);
const read = ({ id }) => teacher.read(`${BANK}/questions/${id}`);
const list = (filter = {}) => teacher.read(`${BANK}/questions?${new URLSearchParams(filter)}`);
const readQuiz = ({ id }) => teacher.read(`/api/teacher/quizzes/${id}`);

describe('writing a question', () => {
  it('answers with it, kept for exams unless it says otherwise', async () => {
    const numeric = { type: 'numeric', correctAnswer: '٣/٤', tolerance: 0.01, skill: 'الكسور', difficulty: 'hard' };

    expect(await add(numeric)).toMatchObject({ ...numeric, courseId: course.id, use: 'exam', options: [], heldBy: [] });
    expect(await add({ type: 'multiple_select', correctAnswer: [2, 0], use: 'both' })).toMatchObject({
      correctAnswer: [0, 2],
      use: 'both',
      skill: null,
    });
  });

  it('refuses a key that is no option, and another teacher’s course', async () => {
    const send = (fields) => teacher.post(`${BANK}/questions`, { ...CHOICE, courseId: course.id, ...fields });
    const { body } = await send({ correctAnswer: 9 }).expect(400);
    const theirs = await draftCourse(await signedIn(site, 'teacher'), { lessonCount: 0 });

    expect(body.message).toBe('«الإجابة الصحيحة» ليست من خيارات السؤال');
    await send({ courseId: theirs.id }).expect(404);
    expect(await list()).toEqual([]);
  });

  it('changes only what an edit names, and reaches the quiz that holds the question', async () => {
    const quiz = await addQuiz(teacher, course, [{ ...CHOICE, skill: 'المدن' }]);
    const [question] = await list();
    const { body } = await put(question, { correctAnswer: 0, explanation: null }).expect(200);

    expect(body).toMatchObject({ ...CHOICE, correctAnswer: 0, explanation: null, skill: 'المدن' });
    expect(body.heldBy).toEqual([{ id: quiz.id, title: quiz.title }]);
    expect((await readQuiz(quiz)).questions[0].correctAnswer).toBe(0);
  });

  it('does not read an old key as the key of a new type or of new items', async () => {
    await put(await add(), { type: 'short_answer' }).expect(400);
    const ordering = await add({ type: 'ordering', correctAnswer: null });
    const { body } = await put(ordering, { options: ['أ', 'ب'] }).expect(200);

    expect(body).toMatchObject({ options: ['أ', 'ب'], correctAnswer: [0, 1] });
  });

  it('refuses an edit from an old page', async () => {
    const question = await add();
    await put(question, { points: 3 }).expect(200);
    const { body } = await put(question, { points: 5, expectedRevision: question.revision }).expect(409);

    expect(body.current.points).toBe(3);
  });
});

describe('the list', () => {
  it('searches and filters the teacher’s own questions, newest first', async () => {
    const other = await draftCourse(teacher, { lessonCount: 0 });
    const algebra = await add({ question: 'حل **المعادلة**', format: 'markdown', skill: 'الجبر', difficulty: 'easy' });
    const essay = await add({ ...ESSAY, use: 'practice' });
    const elsewhere = await add({ skill: 'الجبر' }, other);
    const rival = await signedIn(site, 'teacher');
    const theirs = await addQuestion(rival, await draftCourse(rival, { lessonCount: 0 }), { skill: 'الجبر' });

    for (const [filter, found] of [
      [{}, [elsewhere, essay, algebra]],
      [{ q: 'معادلات' }, [algebra]],
      [{ courseId: other.id }, [elsewhere]],
      [{ courseId: theirs.courseId }, []],
      [{ skill: 'الجبر' }, [elsewhere, algebra]],
      [{ noSkill: true }, [essay]],
      [{ difficulty: 'easy' }, [algebra]],
      [{ type: 'essay' }, [essay]],
      [{ use: 'exam', courseId: course.id }, [algebra]],
      [{ ids: [essay.id, theirs.id] }, [essay]],
      [{ limit: 1, page: 2 }, [essay]],
    ])
      expect([filter, idsOf(await list(filter))]).toEqual([filter, idsOf(found)]);
    expect((await teacher.get(`${BANK}/questions?limit=1`)).headers['x-total-count']).toBe('3');
  });

  it('names the quizzes that may draw a question', async () => {
    const [easy, hard] = [await add({ skill: 'س', difficulty: 'easy' }), await add({ skill: 'س', difficulty: 'hard' })];
    const drilled = await add({ skill: 'س', difficulty: 'easy', use: 'practice' });
    const quiz = await addQuiz(teacher, course, [], { draws: [{ skill: 'س', difficulty: 'easy', count: 1 }] });

    expect(idsOf((await read(easy)).drawnBy)).toEqual([quiz.id]);
    expect([(await read(hard)).drawnBy, (await read(drilled)).drawnBy]).toEqual([[], []]);
  });
});

describe('what quizzes depend on', () => {
  it('keeps a question while a quiz holds it, and lets it go once the quiz is deleted', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE], { title: 'النهائي' });
    const student = await buyerOf(site, course);
    const attempt = await sit(student, quiz, [1]);
    const [question] = await list();
    const { body } = await teacher.delete(`${BANK}/questions/${question.id}`).expect(409);
    expect(body.message).toContain('النهائي');

    await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);
    await teacher.delete(`${BANK}/questions/${question.id}`).expect(204);

    expect(await list()).toEqual([]);
    expect(await student.read(`/api/quiz-attempts/${attempt.id}`)).toMatchObject({ score: 100 });
    await teacher.get(`/api/teacher/quizzes/${quiz.id}/statistics`).expect(200);
  });

  it('refuses a change that leaves a published quiz’s draw short', async () => {
    const question = await add({ skill: 'الجبر', difficulty: 'easy' });
    const quiz = await addQuiz(teacher, course, [], { draws: [{ skill: 'الجبر', difficulty: 'easy', count: 1 }] });
    const short = [409, 'QUESTIONS_NEEDED_BY_DRAW'];

    for (const change of [{ skill: 'الهندسة' }, { difficulty: 'hard' }, { use: 'practice' }])
      expect(await refusal(put(question, change))).toEqual(short);
    expect(await refusal(teacher.delete(`${BANK}/questions/${question.id}`))).toEqual(short);
    expect((await read(question)).revision).toBe(question.revision);

    await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isPublished: false }).expect(200);
    await put(question, { use: 'practice' }).expect(200);
  });
});

describe('skills', () => {
  const skills = () => teacher.read(`${BANK}/skills?courseId=${course.id}`);
  const rename = (from, to) => teacher.post(`${BANK}/skills/rename`, { courseId: course.id, from, to });

  it('are counted by difficulty, for exams and for practice', async () => {
    await add({ skill: 'الجبر', difficulty: 'easy' });
    await add({ skill: 'الجَبر', difficulty: 'hard', use: 'both' });
    await add({ skill: 'الجبر', use: 'practice' });
    await add();

    expect(await skills()).toEqual([
      {
        skill: 'الجبر',
        total: 3,
        exam: { easy: 1, medium: 0, hard: 1, total: 2 },
        practice: { easy: 0, medium: 0, hard: 1, total: 2 },
      },
    ]);
  });

  it('merge in one course’s questions and draws, and other modules are told', async () => {
    const elsewhere = await add({ skill: 'معادلات' }, await draftCourse(teacher, { lessonCount: 0 }));
    await add({ skill: 'معادلات' });
    await add({ skill: 'الجبر' });
    const quiz = await addQuiz(teacher, course, [], { draws: [{ skill: 'معادلات', count: 1 }] });
    const publish = jest.spyOn(site.get(EventsService), 'publish');

    const { body } = await rename('معادلات', 'الجَبر').expect(200);

    expect(publish).toHaveBeenCalledWith(new SkillRenamed(course.id, 'معادلات', 'الجبر'));
    publish.mockRestore();
    expect(await skills()).toEqual([body]);
    expect(body).toMatchObject({ skill: 'الجبر', total: 2 });
    expect((await readQuiz(quiz)).draws).toMatchObject([{ skill: 'الجبر', count: 1 }]);
    expect((await read(elsewhere)).skill).toBe('معادلات');
    expect(await refusal(rename('معادلات', 'الجبر'))).toEqual([404, 'SKILL_NOT_FOUND']);
  });

  it('can have their spelling corrected', async () => {
    await add({ skill: 'الاحصاء' });
    await rename('الاحصاء', 'الإحصاء').expect(200);

    expect(await skills()).toMatchObject([{ skill: 'الإحصاء' }]);
  });
});

describe('a shared passage', () => {
  const passages = (q = '') => teacher.read(`${BANK}/passages?${new URLSearchParams({ courseId: course.id, q })}`);
  const rewrite = ({ passageKey }, passage) =>
    teacher.post(`${BANK}/passages/rewrite`, { courseId: course.id, passageKey, passage });

  it('is listed once, whatever the format of its questions', async () => {
    await add({ passage: 'طوله 2*3' });
    await add({ ...SHORT, passage: 'طوله 2\\*3', format: 'markdown' });
    await add({ passage: 'قطعة أخرى' });
    await add();

    expect(await passages()).toMatchObject([
      { passage: 'قطعة أخرى', questionCount: 1 },
      { passage: 'طوله 2\\*3', questionCount: 2 },
    ]);
    expect(await passages('نهر')).toMatchObject([{ questionCount: 2 }]);
  });

  it('is edited once for the course, and a plain question looks as it did', async () => {
    const [plain, rich] = [
      await add({ question: 'كم 2*3*4؟', passage: 'قديم' }),
      await add({ passage: 'قديم', format: 'markdown' }),
    ];
    const elsewhere = await add({ passage: 'قديم' }, await draftCourse(teacher, { lessonCount: 0 }));

    expect((await rewrite(plain, '**جديد**').expect(200)).body.done).toBe(2);

    expect(await read(plain)).toMatchObject({ question: 'كم 2\\*3\\*4؟', format: 'markdown', passage: '**جديد**' });
    expect(idsOf(await list({ q: 'جديد' }))).toEqual([rich.id, plain.id]);
    expect((await read(elsewhere)).passage).toBe('قديم');
    expect(await refusal(rewrite(plain, 'من صفحة قديمة'))).toEqual([404, 'PASSAGE_NOT_FOUND']);
  });
});
