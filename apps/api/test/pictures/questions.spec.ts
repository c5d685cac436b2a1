import { buyerOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { listed } from '../support/media';
import { addQuiz, begin, CHOICE } from '../support/exams/quizzes';
import { useSite } from '../support/site';
import { pictureBy } from './pictures';

const site = useSite();

it('an upload cannot be deleted while a question holds it, or an attempt that was dealt it', async () => {
  const teacher = await signedIn(site, 'teacher');
  const course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  const [figure, solution] = [await pictureBy(teacher), await pictureBy(teacher)];
  const texts = { question: `أوجد **س** ${figure.markdown}`, explanation: solution.markdown, format: 'markdown' };
  const quiz = await addQuiz(teacher, course, [{ ...CHOICE, ...texts }]);
  await begin(await buyerOf(site, course), quiz);
  const remove = ({ id }) => teacher.delete(`/api/teacher/uploads/${id}`);

  expect((await listed(teacher, figure)).usedBy.pictureIn).toBe('question');
  expect((await remove(figure).expect(409)).body.message).toMatch(/السؤال.*أوجد س.*بنك الأسئلة/);

  const questions = [{ ...CHOICE, id: quiz.questions[0].id }];
  await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { questions }).expect(200);
  for (const picture of [figure, solution])
    expect(await refusal(remove(picture))).toEqual([409, 'FILE_USED_BY_ATTEMPT']);
});
