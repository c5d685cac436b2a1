import { isOver, isWatchedThrough, liveStatus, plannedEnd } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ClockService, Config, DatabaseService, MINUTE_MS } from '../../../platform';
import { PathService } from '../../access';
import { Certificate, certificatePath } from '../../certificates';
import { Section, titlesOf } from '../../courses';
import { EnrollmentsService } from '../../enrollments';
import { Review } from '../../reviews';
import type { Attempt, AttendedClass, History, RequiredItem, StudiedLesson } from './history';

/** About 150 Arabic words. */
const BYTES_READ_IN_A_MINUTE = 1600;

/** Reads what a learner has done from the tables of the modules that own it. */
@Injectable()
export class HistoriesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly path: PathService,
    private readonly clock: ClockService,
    private readonly config: Config,
  ) {}

  /** Null for someone who does not have the course now, and for its own teacher. */
  async of(userId: number, courseId: number): Promise<History | null> {
    // The learner may finish between two reads. With the last step read first, no step is seen without those before it.
    const certificate = await this.database.tx.findOneBy(Certificate, { userId, courseId, revokedAt: IsNull() });
    const enrolment = await this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'courseId')
      .select(['enrolledAt', 'completedAt', 'title', 'titleAr', 'durationMinutes'])
      .where((eb) => eb.and({ userId, courseId }))
      .where('teacherId', 'is distinct from', userId)
      .executeTakeFirst();
    if (!enrolment) return null;
    const review = await this.database.tx.findOneBy(Review, { userId, courseId });
    const { completedAt } = enrolment;
    const lessons = await this.lessonsOf(userId, courseId);
    const attempts = [...(await this.attemptsOf(userId, courseId)), ...(await this.handInsOf(userId, courseId))];
    const classes = await this.classesOf(userId, courseId);
    return {
      courseName: titlesOf(enrolment).titleAr,
      courseMinutes: enrolment.durationMinutes,
      enrolledAt: enrolment.enrolledAt,
      ...{ completedAt, lessons, attempts, classes },
      required: await this.requiredOf(userId, courseId, { completedAt, lessons, attempts }),
      review: review && { rating: review.rating, comment: review.comment, at: review.updatedAt },
      certificate: certificate && {
        code: certificate.code,
        url: this.config.site.urls.storefront + certificatePath(certificate.code),
        at: certificate.issuedAt,
      },
    };
  }

  /** An item that has no time of its own, such as an excused one, is dated when it is first seen to be done. */
  private async requiredOf(
    userId: number,
    courseId: number,
    { lessons, attempts, completedAt }: Pick<History, 'lessons' | 'attempts' | 'completedAt'>,
  ): Promise<RequiredItem[]> {
    const steps = await this.path.of({ id: courseId }, userId);
    const sections = await this.database.tx.findBy(Section, { courseId });
    const names = new Map(sections.map((section) => [section.id, { id: section.id, name: titlesOf(section).titleAr }]));
    const finished = new Map(lessons.map((lesson) => [lesson.id, lesson.completedAt]));
    const passes = attempts.filter(({ outcome }) => outcome?.hasPassed);
    return steps
      .filter(({ isRequired }) => isRequired)
      .map(({ kind, subjectId, sectionId, isDone, isExcused }) => {
        const section = names.get(sectionId ?? 0) ?? null;
        const finishedAt = kind === 'lesson' && finished.get(subjectId);
        if (finishedAt) return { lessonId: subjectId, section, doneAt: finishedAt };
        const passedAt = passes.find((pass) => pass.kind === kind && pass.test.id === subjectId)?.outcome?.at;
        // Work that was finished after the reads above has an event of its own on the way.
        const isUndated = isExcused || (isDone && kind === 'live');
        return { lessonId: null, section, doneAt: passedAt ?? (isUndated ? (completedAt ?? this.clock.now()) : null) };
      });
  }

  private async lessonsOf(userId: number, courseId: number): Promise<StudiedLesson[]> {
    const rows = await this.database.kysely
      .selectFrom('lessons')
      .leftJoin('sections', 'sections.id', 'sectionId')
      .leftJoin('files', 'files.id', 'videoFileId')
      .leftJoin('lessonProgress as own', (join) =>
        join.onRef('own.lessonId', '=', 'lessons.id').on('own.userId', '=', userId),
      )
      .select(['lessons.id', 'lessons.title', 'lessons.titleAr', 'lessons.description', 'lessons.createdAt'])
      .select(['isPublished', 'lessons.durationSeconds', 'files.durationSeconds as videoSeconds'])
      .select(['sectionId', 'sections.title as sectionTitle', 'sections.titleAr as sectionTitleAr'])
      .select(['own.watched', 'own.completedAt', 'own.updatedAt as touchedAt'])
      .select((eb) => [
        eb('own.videoVersion', '=', eb.ref('lessons.videoVersion')).as('isSameVideo'),
        eb.fn<number | null>('octet_length', ['content']).as('textBytes'),
      ])
      .where('lessons.courseId', '=', courseId)
      .where((eb) => eb.or([eb.ref('isPublished'), eb('own.userId', 'is not', null)]))
      .orderBy('lessons.position')
      .execute();
    return rows.map((row) => {
      const { id, description, createdAt, isPublished, touchedAt, completedAt, sectionId, videoSeconds } = row;
      const sectionName = titlesOf({ title: row.sectionTitle, titleAr: row.sectionTitleAr }).titleAr;
      const isWatched = row.isSameVideo && isWatchedThrough(row.watched ?? [], videoSeconds ?? 0);
      return {
        ...{ id, description, createdAt, isPublished, touchedAt, completedAt },
        name: titlesOf(row).titleAr,
        section: sectionId === null ? null : { id: sectionId, name: sectionName },
        seconds: row.durationSeconds || 60 * Math.max(1, Math.round((row.textBytes ?? 0) / BYTES_READ_IN_A_MINUTE)),
        watchedSeconds: isWatched ? videoSeconds : null,
      };
    });
  }

  private async attemptsOf(userId: number, courseId: number): Promise<Attempt[]> {
    const rows = await this.database.kysely
      .selectFrom('quizAttempts')
      .innerJoin('quizzes', 'quizzes.id', 'quizId')
      .select(['quizId', 'title', 'description', 'createdAt', 'number', 'startedAt', 'submittedAt'])
      .select(['earnedPoints', 'totalPoints', 'quizAttempts.passingScore', 'passed'])
      .where((eb) => eb.and({ userId, courseId }))
      .orderBy('number')
      .execute();
    return rows.map(({ quizId: id, title: name, description, createdAt, number, startedAt, ...marks }) => {
      const { submittedAt: at, earnedPoints: points, totalPoints: outOf, passingScore, passed: hasPassed } = marks;
      const isMarked = at !== null && points !== null && hasPassed !== null;
      return {
        kind: 'quiz',
        test: { id, name, description, createdAt },
        number,
        startedAt,
        outcome: isMarked ? { at, points, outOf, passingPercent: passingScore, hasPassed } : null,
      };
    });
  }

  /** Work that was returned or replaced has no mark, and is no attempt. */
  private async handInsOf(userId: number, courseId: number): Promise<Attempt[]> {
    const rows = await this.database.kysely
      .selectFrom('submissions')
      .innerJoin('assignments', 'assignments.id', 'assignmentId')
      .select(['assignmentId', 'title', 'createdAt', 'submittedAt', 'scale', 'earnedPoints', 'passed'])
      .where((eb) => eb.and({ userId, courseId, status: 'marked' }))
      .orderBy('submissions.id')
      .execute();
    const counts = new Map<number, number>();
    return rows.flatMap(
      ({ assignmentId: id, title: name, createdAt, submittedAt: at, scale, earnedPoints, passed }) => {
        if (!scale || earnedPoints === null || passed === null) return [];
        const number = (counts.get(id) ?? 0) + 1;
        counts.set(id, number);
        const outcome = {
          at,
          points: earnedPoints,
          outOf: scale.points,
          passingPercent: scale.passingScore,
          hasPassed: passed,
        };
        return { kind: 'assignment', test: { id, name, description: null, createdAt }, number, startedAt: at, outcome };
      },
    );
  }

  /** Someone whom the staff marked present and the room never saw, as on an outside link, is given the class's length. */
  private async classesOf(userId: number, courseId: number): Promise<AttendedClass[]> {
    const rows = await this.database.kysely
      .selectFrom('liveSessions')
      .leftJoin('liveAttendance as stay', (join) =>
        join.onRef('stay.sessionId', '=', 'liveSessions.id').on('stay.userId', '=', userId),
      )
      .leftJoin('registerEntries as entry', (join) =>
        join.onRef('entry.sessionId', '=', 'liveSessions.id').on('entry.userId', '=', userId),
      )
      .select(['liveSessions.id', 'title', 'description', 'joinedAt', 'seconds'])
      .select(['startsAt', 'minutes', 'hostSeenAt', 'completedAt', 'cancelledAt'])
      .where('courseId', '=', courseId)
      .where((eb) => eb('isPresent', 'is', true).or(eb('stay.id', 'is not', null).and('isMarked', 'is not', true)))
      .where('cancelledAt', 'is', null)
      .execute();
    // A room stores its last stays just after the class ends.
    const settledBy = new Date(this.clock.now().getTime() - MINUTE_MS);
    return rows.map((row) => {
      const { id, title: name, description, startsAt } = row;
      const [joinedAt, seconds] = [row.joinedAt ?? startsAt, row.seconds ?? 60 * row.minutes];
      const end = row.completedAt ?? new Date(Math.max(plannedEnd(row).getTime(), row.hostSeenAt?.getTime() ?? 0));
      const isSettled = isOver(liveStatus(row, settledBy)) && end <= settledBy;
      return { id, name, description, startsAt, joinedAt, seconds, endedAt: isSettled ? end : null };
    });
  }
}
