import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, type Actor } from '../../../platform';
import { AccessService, IntakeMember, PathService, type MarkedStep } from '../../access';
import { isOnStaff, ItemsService, presentItem, presentSection, Section, type SectionResponse } from '../../courses';
import { EnrollmentsService } from '../../enrollments';
import type { OutlineItemResponse, PathItemResponse, PathResponse } from './path.responses';

type Terms = Pick<PathItemResponse, 'dueAt' | 'passMark'>;

/** A course's items as a visitor and a student read them. They are not paged, because a lock may name any of them. */
@Injectable()
export class StudentPathService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly items: ItemsService,
    private readonly path: PathService,
    private readonly enrollments: EnrollmentsService,
    private readonly clock: ClockService,
  ) {}

  /** It leaves out the live classes that a new student would not have: past ones, and those of one intake. */
  async outline(reader: Actor | null, courseId: number): Promise<OutlineItemResponse[]> {
    await this.access.requireCoursePage(reader, courseId);
    const [sections, now] = [await this.sections(courseId), this.clock.now()];
    return (await this.items.list(courseId))
      .filter(({ isPublished, intakeId, endsAt }) => isPublished && intakeId === null && (!endsAt || endsAt > now))
      .map((item) => ({ ...presentItem(item), section: sections.get(item.sectionId) ?? null }));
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
    const intake = member?.intake;
    return {
      progress: tally?.progress ?? 0,
      isCompleted: Boolean(enrollment?.completedAt),
      mustWatch: course.mustWatch,
      waitsForHidden: tally?.waitsForHidden ?? false,
      attendance: tally && course.minAttendance > 0 ? tally.attendance : null,
      intake: intake ? { id: intake.id, name: intake.name, startsAt: intake.startsAt, endsAt: intake.endsAt } : null,
      items: steps.map((step) => ({
        ...presentItem(step),
        section: sections.get(step.sectionId) ?? null,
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
