import { DEFAULT_ASSIGNMENT_POINTS, DEFAULT_PASSING_SCORE, sumOfPoints } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  revisionOf,
  Transactional,
  type Actor,
} from '../../platform';
import { CourseCopied, CourseErasing, CoursesService, ItemsService } from '../courses';
import { FileUsesService, PicturesService } from '../media';
import { SiteCalendarService } from '../settings';
import { Assignment, AssignmentDraft, Submission } from './assignments.entities';
import { assignmentErrors } from './assignments.errors';
import type { CreateAssignmentRequest, UpdateAssignmentRequest } from './assignments.requests';
import {
  presentWorkFile,
  scaleOf,
  type AssignmentTitleResponse,
  type ManagedAssignmentResponse,
} from './assignments.responses';
import { AssignmentsService } from './assignments.service';
import { WorkFilesService } from './work-files.service';

const NEW_ASSIGNMENT = {
  points: DEFAULT_ASSIGNMENT_POINTS,
  passingScore: DEFAULT_PASSING_SCORE,
  rubric: [],
  acceptsLate: true,
  latePenalty: 0,
  isPublished: true,
};

@Injectable()
export class AssignmentAuthoringService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly assignments: AssignmentsService,
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
    private readonly files: WorkFilesService,
    private readonly uses: FileUsesService,
    private readonly pictures: PicturesService,
    private readonly calendar: SiteCalendarService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseCopied, (copied) => this.copy(copied));
    this.events.on(CourseErasing, async ({ courseId }) => {
      for (const { id } of await this.database.tx.findBy(Assignment, { courseId })) await this.erase(id);
    });
  }

  /** A deleted one is listed for the work that was handed in to it. */
  async list(member: Actor, courseId: number): Promise<AssignmentTitleResponse[]> {
    await this.courses.getStaffed(member, courseId);
    const assignments = await this.database.kysely
      .selectFrom('assignments')
      .select(['id', 'title', 'deletedAt'])
      .where('courseId', '=', courseId)
      .orderBy('id')
      .execute();
    return assignments.map(({ id, title, deletedAt }) => ({ id, title, isDeleted: deletedAt !== null }));
  }

  async read(teacher: Actor, id: number): Promise<ManagedAssignmentResponse> {
    const assignment = await this.assignments.getTaught(teacher, id);
    const { courseId, title, instructions, dueAt, dueAfterDays, acceptsLate, maxSubmissions, isPublished } = assignment;
    const item = await this.items.find('assignment', id);
    const attachments = await this.files.of('assignment_attachment', id);
    const edited = {
      ...scaleOf(assignment),
      ...{ title, instructions, dueAt, dueAfterDays, acceptsLate, maxSubmissions, isPublished },
      isRequired: item?.isRequired ?? false,
    };
    return {
      id,
      courseId,
      ...edited,
      attachments: attachments.map((file) => presentWorkFile(file, `/api/assignments/${id}`)),
      sectionId: item?.sectionId ?? null,
      hasSubmissions: await this.database.tx.existsBy(Submission, { assignmentId: id }),
      revision: revisionOf([edited, attachments.map(({ code }) => code)]),
    };
  }

  @Transactional()
  async create(teacher: Actor, request: CreateAssignmentRequest): Promise<ManagedAssignmentResponse> {
    const { courseId, title } = request;
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    const { id } = await this.database.tx.save(
      this.database.tx.create(Assignment, { ...NEW_ASSIGNMENT, courseId, title, createdAt: this.clock.now() }),
    );
    await this.update(teacher, id, request);
    return this.read(teacher, id);
  }

  /** Marks that were given stay as they are, since each keeps the scale that it was given on. */
  @Transactional()
  async update(teacher: Actor, id: number, request: UpdateAssignmentRequest): Promise<void> {
    const before = await this.lockTaught(teacher, id);
    const { title = before.title, isPublished = before.isPublished, rubric = before.rubric, attachments } = request;
    const { passingScore, acceptsLate, latePenalty, maxSubmissions } = request;
    const points = rubric.length > 0 ? sumOfPoints(rubric.map((criterion) => criterion.points)) : request.points;
    const instructions = request.instructions && this.pictures.localise(request.instructions);
    const columns = { title, instructions, points, passingScore, rubric, acceptsLate, latePenalty, maxSubmissions };
    await this.database.tx.update(
      Assignment,
      { id },
      givenFields({ ...columns, ...(await this.dueColumns(request)), isPublished }),
    );
    if (instructions !== undefined) {
      const holder = { id, texts: [instructions], earlierTexts: [before.instructions] };
      await this.pictures.attach('assignment_picture', [holder], teacher.id);
    }
    if (attachments) await this.files.replace('assignment_attachment', id, teacher.id, attachments);
    const facts = { courseId: before.courseId, title, titleAr: title, isPublished };
    await this.items.put('assignment', id, facts, await this.items.rulesFrom(request));
  }

  /** One that has hand-ins is only marked as deleted, so that the students keep their work and marks. */
  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.lockTaught(teacher, id);
    await this.items.remove('assignment', id);
    // Waits for a hand-in that is under way.
    await this.database.kysely.selectFrom('assignments').select('id').where('id', '=', id).forUpdate().execute();
    if (await this.database.tx.existsBy(Submission, { assignmentId: id })) {
      await this.database.tx.update(Assignment, { id }, { deletedAt: this.clock.now(), isPublished: false });
      await this.dropDrafts(id);
    } else await this.erase(id);
  }

  /** A due date that has passed is left out, or all the copy's students would be late. */
  private async copy(copied: CourseCopied): Promise<void> {
    const now = this.clock.now();
    const where = { courseId: copied.fromId, deletedAt: IsNull() };
    const originals = await this.database.tx.find(Assignment, { where, order: { id: 'ASC' } });
    const ids = await this.database.copy(Assignment, originals, ({ dueAt }) => ({
      courseId: copied.toId,
      dueAt: dueAt && dueAt > now ? dueAt : null,
      createdAt: now,
    }));
    await this.uses.copy(['assignment_picture', 'assignment_attachment'], ids);
    await this.items.copy(copied, 'assignment', ids);
  }

  private async dueColumns(
    request: UpdateAssignmentRequest,
  ): Promise<Partial<Pick<Assignment, 'dueAt' | 'dueAfterDays'>>> {
    const { dueAt, dueAfterDays } = request;
    if (typeof dueAt !== 'string') return { dueAt: dueAfterDays ? null : dueAt, dueAfterDays };
    if (dueAfterDays) throw assignmentErrors.TWO_DUE_DATES();
    return { dueAt: await this.calendar.lastMomentOf(dueAt), dueAfterDays: null };
  }

  private async lockTaught(teacher: Actor, id: number): Promise<Assignment> {
    await this.courses.lock((await this.assignments.getTaught(teacher, id)).courseId);
    return this.assignments.getTaught(teacher, id);
  }

  private async erase(id: number): Promise<void> {
    await this.dropDrafts(id);
    await this.files.drop('assignment_attachment', [id]);
    await this.pictures.release('assignment_picture', [id]);
    await this.database.tx.delete(Assignment, { id });
  }

  private async dropDrafts(assignmentId: number): Promise<void> {
    const drafts = await this.database.tx.find(AssignmentDraft, { select: { id: true }, where: { assignmentId } });
    await this.files.drop(
      'draft_work',
      drafts.map(({ id }) => id),
    );
    await this.database.tx.delete(AssignmentDraft, { assignmentId });
  }
}
