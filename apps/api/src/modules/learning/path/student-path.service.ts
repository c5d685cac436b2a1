import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, type Actor, type Row } from '../../../platform';
import { AccessService, IntakeMember, PathService, type MarkedStep } from '../../access';
import {
  isOnStaff,
  ItemsService,
  LessonsService,
  presentItem,
  presentLessonOutline,
  presentSection,
  Section,
  type CourseItem,
  type Lesson,
  type SectionResponse,
} from '../../courses';
import { EnrollmentsService } from '../../enrollments';
import { presentStudiedLesson } from '../learning.responses';
import { ProgressService } from '../progress.service';
import type { OutlineItemResponse, PathItemResponse, PathResponse } from './path.responses';

type Terms = Pick<PathItemResponse, 'dueAt' | 'passMark'>;

function presentStudy(
  lesson: Lesson | undefined,
  progress: Map<number, Row<'lessonProgress'>>,
): Pick<PathItemResponse, 'lesson' | 'lastStudiedAt' | 'hasVideoLeft'> {
  if (!lesson) return { lesson: null, lastStudiedAt: null, hasVideoLeft: false };
  const { lastStudiedAt, hasVideoLeft } = presentStudiedLesson(lesson, progress.get(lesson.id));
  return { lesson: presentLessonOutline(lesson), lastStudiedAt, hasVideoLeft };
}

/** A course's items as a visitor and a student read them. They are not paged, because a lock may name any of them. */
@Injectable()
export class StudentPathService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly items: ItemsService,
    private readonly lessons: LessonsService,
    private readonly progress: ProgressService,
    private readonly path: PathService,
    private readonly enrollments: EnrollmentsService,
    private readonly clock: ClockService,
  ) {}

  /** It leaves out the live classes that a new student would not have: past ones, and those of one intake. */
  async outline(reader: Actor | null, courseId: number): Promise<OutlineItemResponse[]> {
    await this.access.requireCoursePage(reader, courseId);
    const [sections, now] = [await this.sections(courseId), this.clock.now()];
    const items = (await this.items.list(courseId)).filter(
      ({ isPublished, intakeId, endsAt }) => isPublished && intakeId === null && (!endsAt || endsAt > now),
    );
    const lessons = await this.lessonsAmong(items);
    return items.map((item) => {
      const lesson = lessons.get(item.id);
      return {
        ...presentItem(item),
        section: sections.get(item.sectionId) ?? null,
        lesson: lesson ? presentLessonOutline(lesson) : null,
      };
    });
  }

  async of(student: Actor, courseId: number): Promise<PathResponse> {
    const course = await this.access.requireWholeCourse(student, courseId);
    const userId = student.id;
    const enrollment = await this.enrollments.find(userId, courseId);
    const steps = (await this.path.ofMany(course, [userId])).get(userId) ?? [];
    const [tally] = await this.path.tally(courseId, [userId]);
    const member = await this.database.tx.findOne(IntakeMember, {
      where: { userId, courseId },
      relations: { intake: true },
    });
    const sections = await this.sections(courseId);
    const terms = await this.terms(steps, (await this.path.startOf(courseId, userId)) ?? this.clock.now());
    const lessons = await this.lessonsAmong(steps);
    const progress = await this.progress.of(userId, [...lessons.values()]);
    const intake = member?.intake;
    return {
      progress: tally?.progress ?? 0,
      isCompleted: Boolean(enrollment?.completedAt),
      mustWatch: course.mustWatch,
      waitsForHidden: tally?.waitsForHidden ?? false,
      attendance: tally && tally.attendance.needed > 0 ? tally.attendance : null,
      intake: intake ? { id: intake.id, name: intake.name, startsAt: intake.startsAt, endsAt: intake.endsAt } : null,
      items: steps.map((step) => ({
        ...presentItem(step),
        endsAt: step.endsAt,
        section: sections.get(step.sectionId) ?? null,
        ...presentStudy(lessons.get(step.id), progress),
        state: step.state,
        score: step.score,
        isLate: step.isLate,
        dueAt: terms.get(step.id)?.dueAt ?? null,
        passMark: terms.get(step.id)?.passMark ?? null,
        lock: isOnStaff(course, student) ? null : step.lock,
      })),
      serverTime: this.clock.now(),
    };
  }

  private async sections(courseId: number): Promise<Map<number | null, SectionResponse>> {
    const sections = await this.database.tx.findBy(Section, { courseId });
    return new Map(sections.map((section) => [section.id, presentSection(section)]));
  }

  /** By item id. */
  private async lessonsAmong(
    items: Pick<CourseItem, 'id' | 'kind' | 'subjectId'>[],
  ): Promise<Map<number | undefined, Lesson>> {
    const itemIds = new Map(items.filter(({ kind }) => kind === 'lesson').map(({ id, subjectId }) => [subjectId, id]));
    const lessons = await this.lessons.findPublished([...itemIds.keys()]);
    return new Map(lessons.map((lesson) => [itemIds.get(lesson.id), lesson]));
  }

  /** By item id. */
  private async terms(steps: MarkedStep[], start: Date): Promise<Map<number, Terms>> {
    const terms = new Map<number, Terms>();
    for (const [kind, subjects] of this.path.registered()) {
      const own = steps.filter((step) => step.kind === kind);
      if (own.length === 0) continue;
      const ids = own.map(({ subjectId }) => subjectId);
      const [dueDates, passMarks] = [await subjects.dueDates?.(ids, start), await subjects.passMarks?.(ids)];
      for (const { id, subjectId } of own)
        terms.set(id, { dueAt: dueDates?.get(subjectId) ?? null, passMark: passMarks?.get(subjectId) ?? null });
    }
    return terms;
  }
}
