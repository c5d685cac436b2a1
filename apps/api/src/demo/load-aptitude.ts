import { indexesOf, Problem, readQuestion, type Answer, type Draw, type Question } from '@mirqat/domain';
import { CategoriesService, CourseAuthoringService, CourseReviewService } from '../modules/courses';
import { RoundsService, SkillLessonsService } from '../modules/practice';
import { AttemptsService, BankService, QuizAuthoringService } from '../modules/quizzes';
import { ClockService, DAY_MS, MINUTE_MS, type Actor } from '../platform';
import { APTITUDE_COURSE, SKILLS } from './content/aptitude/course';
import { QUANTITATIVE_QUESTIONS } from './content/aptitude/quantitative';
import { VERBAL_QUESTIONS } from './content/aptitude/verbal';
import { submitCourse, type LoadedCourse } from './load-catalogue';
import { buyAndStudy } from './load-history';
import type { Cast } from './load-people';
import type { Stage } from './stage';

const LISTED_DAYS_AGO = 50;
/** Enough for the teacher's report to judge the questions that all of them are asked. */
const CLASS_SIZE = 22;
const FIGURES = ['right-triangle', 'triangle-angles', 'circle-in-square'];
const FIGURE_ADDRESS = /figure:([a-z-]+)/g;

const MOCK_EXAM = {
  title: 'اختبار محاكٍ',
  description: 'قسمان بوقتين مستقلين. تُسحب الأسئلة من البنك، فتختلف من محاولة إلى أخرى.',
  passingScore: 60,
  sections: [
    { title: 'القسم الكمي', timeLimit: 12 },
    { title: 'القسم اللفظي', timeLimit: 8 },
  ],
  draws: [
    { skill: SKILLS.arithmetic, difficulty: null, count: 3, section: 0 },
    { skill: SKILLS.algebra, difficulty: 'hard', count: 1, section: 0 },
    { skill: SKILLS.algebra, difficulty: null, count: 2, section: 0 },
    { skill: SKILLS.geometry, difficulty: null, count: 3, section: 0 },
    { skill: SKILLS.analogy, difficulty: null, count: 2, section: 1 },
    { skill: SKILLS.reading, difficulty: null, count: 3, section: 1 },
  ] satisfies Draw[],
};

const CHANCE_OF_KNOWING = { easy: 0.95, medium: 0.65, hard: 0.15 };

interface Candidate {
  actor: Actor;
  /** Added to the chance of knowing an answer. */
  edgeIn: (skill: string | null) => number;
}

function answerOf(stage: Stage, { edgeIn }: Candidate, question: Question): Answer | null {
  const { type, correctAnswer, options, difficulty, skill } = question;
  if (stage.roll() < CHANCE_OF_KNOWING[difficulty ?? 'medium'] + edgeIn(skill)) return correctAnswer;
  if (type === 'multiple_choice') return (Number(correctAnswer) + 1 + Math.floor(stage.roll() * 3)) % options.length;
  return type === 'ordering' || type === 'matching' ? indexesOf(correctAnswer).toReversed() : null;
}

async function sitExam(stage: Stage, candidate: Candidate, quizId: number, daysAgo: number): Promise<void> {
  const attempts = stage.app.get(AttemptsService);
  const { attempt, answers } = await stage.daysAgo(daysAgo, () => attempts.start(candidate.actor, quizId));
  for (const section of MOCK_EXAM.sections.keys())
    await stage.daysAgo(daysAgo - (6 * (section + 1) * MINUTE_MS) / DAY_MS, async () => {
      const now = stage.app.get(ClockService).now();
      for (const { questionId, question } of answers.filter((row) => row.section === section))
        await attempts.saveAnswer(
          candidate.actor,
          attempt.id,
          { questionId, answer: answerOf(stage, candidate, question) },
          now,
        );
      if (section === 0) await attempts.finishSection(candidate.actor, attempt.id, section);
      else await attempts.submit(candidate.actor, attempt.id);
    });
}

async function practise(stage: Stage, candidate: Candidate, courseId: number, skill: string): Promise<void> {
  const rounds = stage.app.get(RoundsService);
  const { round, answers } = await rounds.start(candidate.actor, courseId, skill);
  for (const { bankQuestionId: questionId, question } of answers)
    await rounds.answer(candidate.actor, round.id, { questionId, answer: answerOf(stage, candidate, question) });
}

async function publish(stage: Stage, cast: Cast, teacher: Actor): Promise<{ course: LoadedCourse; quizId: number }> {
  await stage.app.get(CategoriesService).create(cast.admin, { name: 'Test Preparation', nameAr: 'القدرات والتحصيلي' });
  const addresses = new Map<string, string>();
  for (const name of FIGURES) addresses.set(name, await stage.upload(teacher, 'image', `figures/${name}.png`));
  const withFigures = <Content>(content: Content): Content =>
    JSON.parse(
      JSON.stringify(content).replace(FIGURE_ADDRESS, (_all, name: string) => addresses.get(name) ?? ''),
    ) as Content;

  const course = await submitCourse(stage, cast, withFigures(APTITUDE_COURSE));
  await stage.app
    .get(CourseAuthoringService)
    .update(teacher, course.id, { descriptionFormat: 'markdown', descriptionArFormat: 'markdown' });
  await stage.app.get(CourseReviewService).approve(cast.admin, course.id);
  const questions = withFigures([...QUANTITATIVE_QUESTIONS, ...VERBAL_QUESTIONS]).map((written) => {
    const question = readQuestion(written);
    if (question instanceof Problem) throw new Error(`A demo question is not valid: ${String(written.question)}`);
    return { ...question, use: written.use };
  });
  await stage.app.get(BankService).add(course.id, teacher.id, questions);
  for (const [index, skill] of Object.values(SKILLS).entries())
    await stage.app.get(SkillLessonsService).tie(teacher, course.id, { skill, lessonId: course.lessonIds[index] });
  return { course, quizId: (await stage.app.get(QuizAuthoringService).create(teacher, course.id, MOCK_EXAM)).id };
}

/** An aptitude course with its bank, a class that has sat its mock exam, and the sign-in student's weeks of practice. */
export async function loadAptitude(stage: Stage, cast: Cast): Promise<void> {
  const teacher = cast.teachers.get(APTITUDE_COURSE.teacher);
  if (!teacher) throw new Error('The demo has no teacher for its aptitude course');
  const { course, quizId } = await stage.daysAgo(LISTED_DAYS_AGO, () => publish(stage, cast, teacher));

  for (const [index, { actor }] of cast.crowd.slice(0, CLASS_SIZE).entries()) {
    const [daysAgo, edge] = [LISTED_DAYS_AGO - 2 - 2 * index, stage.roll() * 0.4 - 0.15];
    await buyAndStudy(stage, { student: actor, course, daysAgo, lessonsDone: index % 3 });
    await sitExam(stage, { actor, edgeIn: () => edge }, quizId, daysAgo / 2);
  }

  await buyAndStudy(stage, { student: cast.student, course, daysAgo: 24, lessonsDone: 1 });
  for (const [week, daysAgo] of [20, 11, 3].entries()) {
    const student: Candidate = {
      actor: cast.student,
      edgeIn: (skill) => (skill === SKILLS.geometry ? -0.4 : -0.1) + 0.15 * week,
    };
    if (week === 0) await sitExam(stage, student, quizId, daysAgo + 1);
    for (const skill of Object.values(SKILLS))
      await stage.daysAgo(daysAgo, () => practise(stage, student, course.id, skill));
  }
}
