import { Problem, readQuestion, type Answer, type Question } from '@mirqat/domain';
import { EnrollmentsService } from '../modules/enrollments';
import { AnnouncementsService, LessonQuestionsService, MessagesService } from '../modules/messages';
import { ModerationService } from '../modules/moderation';
import { AttemptsService, MarkingService, QuizAuthoringService, type FullQuiz } from '../modules/quizzes';
import { LiveSessionsService } from '../modules/tutorial-gateway';
import { ClockService, DAY_MS, MINUTE_MS, type Actor } from '../platform';
import * as content from './content/classroom';
import type { LoadedCourse } from './load-catalogue';
import { SITE_AGE_DAYS, type Cast } from './load-people';
import type { Stage } from './stage';

const CHANCE_OF_KNOWING = 0.78;
/** The teacher has not got to essays that are newer than this. */
const MARKED_AFTER_DAYS = 8;

export interface Classroom {
  course: LoadedCourse;
  teacher: Actor;
  /** Without the sign-in student, whose quizzes are left for the visitor to take. */
  students: { actor: Actor; enrolledDaysAgo: number }[];
}

export async function classroomOf(stage: Stage, cast: Cast, courses: LoadedCourse[], slug: string): Promise<Classroom> {
  const course = courses.find((candidate) => candidate.slug === slug);
  const teacher = course && cast.teachers.get(course.teacher);
  if (!course || !teacher) throw new Error(`The demo has no course named ${slug}`);
  const enrollments = await stage.app
    .get(EnrollmentsService)
    .current()
    .selectAll()
    .where('courseId', '=', course.id)
    .execute();
  const students = cast.crowd.flatMap(({ actor }) => {
    const enrolledAt = enrollments.find(({ userId }) => userId === actor.id)?.enrolledAt;
    return enrolledAt ? [{ actor, enrolledDaysAgo: (Date.now() - enrolledAt.getTime()) / DAY_MS }] : [];
  });
  return { course, teacher, students };
}

/** The demo's students who do not have the course, oldest account first. */
export function newcomersTo({ students }: Classroom, { crowd }: Cast): Actor[] {
  return crowd.map(({ actor }) => actor).filter((person) => !students.some(({ actor }) => actor === person));
}

export function validated(demo: content.DemoQuestion): Question {
  const question = readQuestion(demo);
  if (question instanceof Problem) throw new Error(`A demo question is not valid: ${demo.question ?? ''}`);
  return question;
}

function answerTo(
  stage: Stage,
  { type, options, correctAnswer }: Question,
  written: string[] = [],
): Answer | undefined {
  if (correctAnswer !== null && stage.roll() < CHANCE_OF_KNOWING) return correctAnswer;
  const guesses = type === 'true_false' ? [0, 1] : [...options.keys(), ...written];
  return guesses[Math.floor(stage.roll() * guesses.length)];
}

async function sitQuiz(
  stage: Stage,
  { teacher, students }: Classroom,
  quiz: FullQuiz,
  demo: content.DemoQuiz,
): Promise<void> {
  const attempts = stage.app.get(AttemptsService);
  for (const { actor, enrolledDaysAgo } of students) {
    const daysAgo = enrolledDaysAgo * (0.05 + stage.roll() * 0.3);
    const submittedDaysAgo = daysAgo - ((0.3 + stage.roll() * 0.5) * quiz.timeLimit * MINUTE_MS) / DAY_MS;
    if (submittedDaysAgo < 0) continue;
    const { attempt } = await stage.daysAgo(daysAgo, () => attempts.start(actor, quiz.id));
    const { answers } = await stage.daysAgo(submittedDaysAgo, async () => {
      for (const [index, question] of quiz.questions.entries())
        await attempts.saveAnswer(
          actor,
          attempt.id,
          { questionId: question.id, answer: answerTo(stage, question, demo.questions[index]?.written) },
          stage.app.get(ClockService).now(),
        );
      return attempts.submit(actor, attempt.id);
    });
    const essay = answers.find(({ earnedPoints }) => earnedPoints === null);
    if (essay && daysAgo > MARKED_AFTER_DAYS) {
      const mark = {
        points: essay.question.points - Math.floor(stage.roll() * 3),
        feedback: content.DEMO_ESSAY_FEEDBACK,
      };
      await stage.daysAgo(daysAgo - 1, () => stage.app.get(MarkingService).mark(teacher, essay.id, mark));
    }
  }
}

async function talk(stage: Stage, cast: Cast, { course, teacher, students }: Classroom): Promise<void> {
  const [questions, messages] = [stage.app.get(LessonQuestionsService), stage.app.get(MessagesService)];
  const [first, ...others] = students.filter(({ enrolledDaysAgo }) => enrolledDaysAgo > 5).map(({ actor }) => actor);
  const [firstLesson] = course.lessonIds;
  if (!first || !firstLesson) throw new Error('The demo’s class is empty');

  for (const [index, { lesson, question, answer }] of content.DEMO_LESSON_QUESTIONS.entries()) {
    const lessonId = course.lessonIds[lesson] ?? firstLesson;
    const { id } = await stage.daysAgo(4.5 - index, () => questions.ask(others[index] ?? first, lessonId, question));
    if (answer) await stage.daysAgo(4.2 - index, () => questions.reply(teacher, id, answer));
  }

  const { subject, question, answer } = content.DEMO_CONVERSATION;
  const { id } = await stage.daysAgo(3, () =>
    messages.writeToTeacher(cast.student, course.id, { subject, content: question }),
  );
  await stage.daysAgo(2.6, () => messages.reply(teacher, id, answer));
  await stage.daysAgo(2, async () => {
    const announcements = stage.app.get(AnnouncementsService);
    const announcement = await announcements.announce(teacher, { courseId: course.id, ...content.DEMO_ANNOUNCEMENT });
    await announcements.deliver({ id: announcement.id, afterUserId: 0 });
  });
  const scheduledTime = `${new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10)}T20:00`;
  await stage.app
    .get(LiveSessionsService)
    .create(teacher, { ...content.DEMO_LIVE_CLASS, courseId: course.id, scheduledTime });
  await stage.daysAgo(0.4, async () => {
    await messages.writeToTeacher(first, course.id, content.DEMO_UNREAD_MESSAGE);
    const spam = await questions.ask(others.at(-1) ?? first, course.lessonIds.at(-1) ?? firstLesson, content.DEMO_SPAM);
    await stage.app
      .get(ModerationService)
      .report(first, { subject: 'lesson_post', subjectId: spam.id, reason: 'spam' });
  });
}

/** Quizzes with their results, and one class's questions and messages. Some of each wait for the teacher. */
export async function loadClassrooms(stage: Stage, cast: Cast, courses: LoadedCourse[]): Promise<void> {
  for (const demo of content.DEMO_QUIZZES) {
    const { course: slug, questions, ...settings } = demo;
    const classroom = await classroomOf(stage, cast, courses, slug);
    const quiz = await stage.daysAgo(SITE_AGE_DAYS - 18, () =>
      stage.app
        .get(QuizAuthoringService)
        .create(classroom.teacher, classroom.course.id, { ...settings, questions: questions.map(validated) }),
    );
    await sitQuiz(stage, classroom, quiz, demo);
  }
  await talk(stage, cast, await classroomOf(stage, cast, courses, content.DEMO_TALK_COURSE));
}
