import { MAX_QUESTIONS, MAX_SPELLINGS } from '@mirqat/domain';
import { addLesson, draftCourse, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await draftCourse(teacher, { lessonCount: 0 });
});

const arabic = (length) => 'م'.repeat(length);
/** As Python and PHP write JSON, at six bytes a letter. */
const escaped = (body) => JSON.stringify(body).replaceAll('م', '\\u0645');
const postJson = (person, path, text) => person.post(path).type('json').send(text);

describe('a body', () => {
  it('has room for a quiz with every field at its limit', async () => {
    const spelling = (index) => String(index).padEnd(500, 'م');
    const question = {
      type: 'short_answer',
      question: arabic(4000),
      explanation: arabic(2000),
      correctAnswer: arabic(500),
      acceptedAnswers: Array.from({ length: MAX_SPELLINGS }, (_, index) => spelling(index)),
    };
    const questions = Array(MAX_QUESTIONS).fill(question);
    const quiz = { courseId: course.id, title: arabic(200), description: arabic(2000), questions };
    const { body } = await postJson(teacher, '/api/teacher/quizzes', escaped(quiz)).expect(201);

    expect(body.questions).toHaveLength(MAX_QUESTIONS);
    await teacher.put(`/api/teacher/quizzes/${body.id}`, quiz).expect(200);
  });

  it('has room for a page with both of its texts at their limit', async () => {
    const page = { titleAr: 'صفحة', title: 'Long', contentAr: arabic(100_000), content: arabic(100_000) };

    await postJson(admin, '/api/admin/content', escaped(page)).expect(201);
  });

  it('has that room only for text, and only for someone who may call the route', async () => {
    const send = (person, body) => refusal(postJson(person, '/api/teacher/quizzes', JSON.stringify(body)));

    expect(await send(teacher, { questions: Array(400_000).fill({}) })).toEqual([413, 'REQUEST_TOO_LARGE']);
    expect(await send(site.visitor(), { title: arabic(600_000) })).toEqual([401, 'SIGN_IN_REQUIRED']);
  });
});

it.each([
  ['3,000 nested quotes', `${'>'.repeat(3000)} نص`, '30'],
  ['17,000 open emphases', `${'*a '.repeat(17_000)}a* `, '2000'],
])('Markdown with %s is refused in every field that shows it, with the limit', async (_, text, limit) => {
  const lesson = await addLesson(teacher, course);
  const replies = [
    [await teacher.post('/api/teacher/lessons', { courseId: course.id, titleAr: 'درس', content: text }), 'content'],
    [await teacher.put(`/api/teacher/lessons/${lesson.id}`, { content: text }), 'content'],
    [await admin.post('/api/admin/content', { titleAr: 'صفحة', contentAr: text }), 'contentAr'],
    [await admin.post('/api/admin/content', { titleAr: 'صفحة', contentAr: 'نص', content: text }), 'content'],
  ];

  for (const [{ status, body }, field] of replies)
    expect([status, body.fields[field].replace(/[,٬]/g, '')]).toEqual([400, expect.stringContaining(limit)]);
});
