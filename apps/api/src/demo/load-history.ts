import { ActiveDaysService } from '../modules/auth';
import { ProgressService } from '../modules/learning';
import { CourseSalesService } from '../modules/payments';
import { TrialsService } from '../modules/trials';
import type { Actor } from '../platform';
import type { LoadedCourse } from './load-catalogue';
import { leaveReview } from './load-feedback';
import type { Cast } from './load-people';
import type { Stage } from './stage';

const TEST_CARD = {
  number: '4111111111111111',
  expiry: { month: 12, year: 2099 },
  cvv: '123',
  holderName: 'Demo Buyer',
};

/** The chance that a demo student takes up a course. The sign-in teacher's do better, to fill that dashboard. */
const interestIn = (course: LoadedCourse): number => (course.teacher === 'teacher' ? 0.25 : 0.1);

interface Purchase {
  student: Actor;
  course: LoadedCourse;
  daysAgo: number;
  lessonsDone: number;
  intakeId?: number;
}

export async function buyAndStudy(stage: Stage, purchase: Purchase): Promise<void> {
  const { student, course, daysAgo, lessonsDone, intakeId } = purchase;
  const visit = (days: number): Promise<void> =>
    stage.daysAgo(days, () => stage.app.get(ActiveDaysService).record(student.id));
  await visit(daysAgo);
  const order = await stage.daysAgo(daysAgo, () =>
    stage.app.get(CourseSalesService).purchase(student, { courseId: course.id, intakeId, cardDetails: TEST_CARD }),
  );
  if (order.status !== 'paid') throw new Error('A demo purchase was not paid');
  for (const [index, lessonId] of course.lessonIds.slice(0, lessonsDone).entries()) {
    const studyDaysAgo = daysAgo * 0.9 ** (index + 1);
    await visit(studyDaysAgo);
    await stage.daysAgo(studyDaysAgo, () => stage.app.get(ProgressService).complete(student, lessonId));
  }
}

async function tryCourse(
  stage: Stage,
  student: Actor,
  courseId: number,
  startDaysAgo: number,
  decisionDaysAgo: number,
): Promise<void> {
  const trials = stage.app.get(TrialsService);
  await stage.daysAgo(startDaysAgo, () => trials.start(student, courseId));
  const returnDaysAgo = startDaysAgo - 1.1;
  if (returnDaysAgo > decisionDaysAgo && stage.roll() < 0.85)
    await stage.daysAgo(returnDaysAgo, () => trials.openDay(student, courseId, 2));
}

/** A few months of trials, sales, study and reviews. */
export async function loadHistory(stage: Stage, cast: Cast, courses: LoadedCourse[]): Promise<void> {
  const purchases: Purchase[] = [];
  for (const { actor: student, joinedDaysAgo } of cast.crowd) {
    for (const course of courses.filter((candidate) => stage.roll() < interestIn(candidate))) {
      const daysAgo = joinedDaysAgo * stage.roll();
      const isTried = !course.isFree && stage.roll() < 0.4;
      if (isTried) await tryCourse(stage, student, course.id, Math.min(daysAgo + 2, joinedDaysAgo), daysAgo);
      if (!isTried || stage.roll() < 0.6)
        purchases.push({ student, course, daysAgo, lessonsDone: Math.floor(stage.roll() * 6) });
    }
  }
  // The sign-in student has one course finished, one half done and one not begun, from three teachers.
  const owned = courses.filter(
    (course, index) => courses.findIndex(({ teacher }) => teacher === course.teacher) === index,
  );
  for (const [index, lessonsDone] of [2, Infinity, 0].entries()) {
    const course = owned[index];
    if (course) purchases.push({ student: cast.student, course, daysAgo: 5 + index * 20, lessonsDone });
  }
  for (const purchase of purchases.sort((a, b) => b.daysAgo - a.daysAgo)) {
    await buyAndStudy(stage, purchase);
    const { student, course, daysAgo, lessonsDone } = purchase;
    if (student !== cast.student && lessonsDone >= 2 && stage.roll() < 0.8)
      await stage.daysAgo(daysAgo / 2, () => leaveReview(stage, student, course.id, cast.teachers.get(course.teacher)));
  }
}
