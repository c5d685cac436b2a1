import { AssignmentAuthoringService, HandInsService, SubmissionMarkingService } from '../modules/assignments';
import { CourseAuthoringService, LessonAuthoringService, SectionAuthoringService } from '../modules/courses';
import { CourseStaffService } from '../modules/teacher';
import type { Actor } from '../platform';
import * as content from './content/pronunciation';
import type { LoadedCourse } from './load-catalogue';
import { classroomOf, newcomersTo, type Classroom } from './load-classroom';
import { buyAndStudy } from './load-history';
import type { Cast } from './load-people';
import type { Stage } from './stage';

const EXTENDED_DAYS_AGO = 14;

/** Gives the assignment's id. The sign-in teacher becomes a co-teacher, so that the hand-ins reach their queue. */
async function extend(stage: Stage, { course: { id: courseId }, teacher }: Classroom): Promise<number> {
  const lessons = stage.app.get(LessonAuthoringService);
  await stage.app.get(CourseAuthoringService).update(teacher, courseId, { accessTerm: 'P6M' });
  await stage.app.get(CourseStaffService).add(teacher, courseId, { identifier: 'teacher', role: 'co_teacher' });
  await stage.app.get(SectionAuthoringService).create(teacher, courseId, content.PRONUNCIATION_SECTION);
  const videoUrl = await stage.upload(teacher, 'audio', content.TONES, { skipsConversion: true });
  await lessons.create(teacher, courseId, { ...content.SOUND_LESSON, videoUrl });
  const pdfUrl = await stage.upload(teacher, 'document', content.WORKSHEET);
  await lessons.create(teacher, courseId, { ...content.PDF_LESSON, pdfUrl });
  const request = { ...content.VOICE_ASSIGNMENT, courseId, isRequired: true };
  return (await stage.app.get(AssignmentAuthoringService).create(teacher, request)).id;
}

async function correct(stage: Stage, teacher: Actor, submissionId: number): Promise<void> {
  const marking = stage.app.get(SubmissionMarkingService);
  const { feedback, comments } = content.VOICE_CORRECTION;
  const { files } = await marking.read(teacher, submissionId);
  await marking.mark(teacher, submissionId, {
    isReturned: true,
    feedback,
    comments: files.flatMap(({ code: file }) => comments.map((comment) => ({ ...comment, file, voice: null }))),
  });
}

/** A course sold for a term, with a sound, a PDF and a voice assignment. One hand-in is corrected, and one waits. */
export async function loadPronunciation(stage: Stage, cast: Cast, courses: LoadedCourse[]): Promise<void> {
  const classroom = await classroomOf(stage, cast, courses, content.PRONUNCIATION_COURSE);
  const { course, teacher } = classroom;
  const assignmentId = await stage.daysAgo(EXTENDED_DAYS_AGO, () => extend(stage, classroom));
  async function joinAndHandIn(student: Actor, daysAgo: number): Promise<number> {
    await buyAndStudy(stage, { student, course, daysAgo: daysAgo + 8, lessonsDone: 1 });
    const recording = await stage.receive(content.TONES);
    return stage.daysAgo(daysAgo, () =>
      stage.app.get(HandInsService).handIn(student, assignmentId, content.VOICE_WORK, recording),
    );
  }
  const submissionId = await joinAndHandIn(cast.student, 3);
  await stage.daysAgo(2, () => correct(stage, teacher, submissionId));
  const [classmate] = newcomersTo(classroom, cast);
  if (classmate) await joinAndHandIn(classmate, 0.5);
}
