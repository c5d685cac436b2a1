import type { ItemKind } from '@mirqat/domain';
import { AssignmentAuthoringService, HandInsService, SubmissionMarkingService } from '../modules/assignments';
import { CourseAuthoringService, ItemAuthoringService, ItemsService, type ItemChanges } from '../modules/courses';
import { IntakesService } from '../modules/intakes';
import { ProgressService } from '../modules/learning';
import { QuizAuthoringService } from '../modules/quizzes';
import { CourseStaffService } from '../modules/teacher';
import {
  AttendanceService,
  ClassResultsService,
  LiveSessionsService,
  type LiveSession,
} from '../modules/tutorial-gateway';
import { MINUTE_MS, type Actor } from '../platform';
import * as content from './content/intakes';
import type { LoadedCourse } from './load-catalogue';
import { classroomOf, newcomersTo, validated, type Classroom } from './load-classroom';
import { buyAndStudy } from './load-history';
import type { Cast } from './load-people';
import type { Stage } from './stage';

const WEEK = 7;
const PLANNED_DAYS_AGO = 30;
/** The running intake is in the third of its four weeks. */
const BEGAN_DAYS_AGO = 16;
const NEXT_BEGINS_IN_DAYS = 19;

/** How the running intake's students have done. The sign-in student is the first. */
const RECORDS = [
  { minutesInClass: 58, lessonsDone: 2, handedInDaysAgo: 5, isMarked: true },
  { minutesInClass: 60, lessonsDone: 3, handedInDaysAgo: 4, isMarked: true },
  { minutesInClass: 45, lessonsDone: 2, handedInDaysAgo: 1, isMarked: false },
  { minutesInClass: 12, lessonsDone: 1, handedInDaysAgo: null, isMarked: false },
];

interface Plan {
  runningId: number;
  nextId: number;
  heldClass: LiveSession;
  assignmentId: number;
}

/** A lesson opens each week. The assignment ends the second week, and the exam waits for the last lesson. */
async function plan(stage: Stage, { course, teacher }: Classroom): Promise<Plan> {
  const courseId = course.id;
  const authoring = stage.app.get(ItemAuthoringService);
  async function arrange(kind: ItemKind, subjectId: number, changes: ItemChanges): Promise<void> {
    const item = await stage.app.get(ItemsService).find(kind, subjectId);
    if (item) await authoring.update(teacher, item.id, changes);
  }
  async function addIntake(name: string, beginsInDays: number, seats: number): Promise<number> {
    const startsAt = await stage.dayFromToday(beginsInDays);
    const endsAt = await stage.dayFromToday(beginsInDays + 4 * WEEK - 1);
    return stage.app.get(IntakesService).create(teacher, courseId, { name, seats, startsAt, endsAt });
  }
  const runningId = await addIntake(content.INTAKE_NAMES.running, -BEGAN_DAYS_AGO, 12);
  const nextId = await addIntake(content.INTAKE_NAMES.next, NEXT_BEGINS_IN_DAYS, 12);
  async function addClass(words: { title: string }, inDays: number, position: number): Promise<LiveSession> {
    const scheduledTime = `${await stage.dayFromToday(inDays)}T20:00`;
    const request = { ...words, courseId, intakeId: runningId, scheduledTime, duration: 60 };
    const session = await stage.app.get(LiveSessionsService).create(teacher, request);
    await arrange('live', session.id, { position });
    return session;
  }

  for (const [week, lessonId] of course.lessonIds.entries())
    if (week > 0) await arrange('lesson', lessonId, { opensAfterDays: week * WEEK });
  const heldClass = await addClass(content.INTAKE_CLASSES.held, 4 - BEGAN_DAYS_AGO, 2);
  const { id: assignmentId } = await stage.app.get(AssignmentAuthoringService).create(teacher, {
    ...content.INTAKE_ASSIGNMENT,
    courseId,
    isRequired: true,
    opensAfterDays: WEEK,
    dueAfterDays: 2 * WEEK,
    sectionId: (await stage.app.get(ItemsService).find('live', heldClass.id))?.sectionId,
  });
  await addClass(content.INTAKE_CLASSES.coming, 2, 6);
  await stage.app.get(QuizAuthoringService).create(teacher, courseId, {
    ...content.INTAKE_EXAM,
    questions: content.INTAKE_EXAM.questions.map(validated),
    rules: { isRequired: true, waitsForPrevious: true },
  });
  // A trial of three days would end before the second lesson opens.
  await stage.app.get(CourseAuthoringService).update(teacher, courseId, { trialEnabled: false });
  await authoring.setCompletion(teacher, courseId, { minAttendance: 50 });
  for (const member of content.INTAKE_STAFF) await stage.app.get(CourseStaffService).add(teacher, courseId, member);
  return { runningId, nextId, heldClass, assignmentId };
}

/** Stores the stays that the room would have, and draws up the register from them. */
async function holdClass(stage: Stage, { id, startsAt: from, minutes }: LiveSession, students: Actor[]): Promise<void> {
  const after = (length: number): Date => new Date(from.getTime() + length * MINUTE_MS);
  const stays = students.map(({ id: userId }, index) => ({
    userId,
    from,
    hostedFrom: from,
    to: after(RECORDS[index]?.minutesInClass ?? 0),
  }));
  await stage.daysAgo(BEGAN_DAYS_AGO - 5.5, async () => {
    await stage.app.get(AttendanceService).add(id, stays, { from, to: after(minutes) });
    await stage.app.get(ClassResultsService).settle(id);
  });
}

async function study(
  stage: Stage,
  { course, teacher }: Classroom,
  assignmentId: number,
  students: Actor[],
): Promise<void> {
  const { text, criteria, feedback } = content.INTAKE_WORK;
  for (const [index, { lessonsDone, handedInDaysAgo, isMarked }] of RECORDS.entries()) {
    const student = students[index];
    if (!student) continue;
    for (const [week, lessonId] of course.lessonIds.slice(0, lessonsDone).entries())
      await stage.daysAgo(BEGAN_DAYS_AGO - week * WEEK - 1, () =>
        stage.app.get(ProgressService).complete(student, lessonId),
      );
    if (handedInDaysAgo === null) continue;
    const id = await stage.daysAgo(handedInDaysAgo, () =>
      stage.app.get(HandInsService).handIn(student, assignmentId, text, null),
    );
    if (isMarked)
      await stage.daysAgo(handedInDaysAgo - 1, () =>
        stage.app.get(SubmissionMarkingService).mark(teacher, id, { criteria, feedback }),
      );
  }
}

/** A course that is run in intakes: one under way with the sign-in student in it, and one with seats for sale. */
export async function loadIntakes(stage: Stage, cast: Cast, courses: LoadedCourse[]): Promise<void> {
  const classroom = await classroomOf(stage, cast, courses, content.INTAKE_COURSE);
  const { course } = classroom;
  const { runningId, nextId, heldClass, assignmentId } = await stage.daysAgo(PLANNED_DAYS_AGO, () =>
    plan(stage, classroom),
  );
  const [early, ...others] = newcomersTo(classroom, cast);
  const students = [cast.student, ...others].slice(0, RECORDS.length);
  for (const [index, student] of students.entries())
    await buyAndStudy(stage, { student, course, intakeId: runningId, daysAgo: 22 - index, lessonsDone: 0 });
  await holdClass(stage, heldClass, students);
  await study(stage, classroom, assignmentId, students);
  if (early) await buyAndStudy(stage, { student: early, course, intakeId: nextId, daysAgo: 2, lessonsDone: 0 });
}
