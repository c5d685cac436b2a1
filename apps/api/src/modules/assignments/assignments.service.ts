import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ApiError, DatabaseService, DAY_MS, type Actor } from '../../platform';
import { AccessService, PathService } from '../access';
import { CoursesService, isOnStaff, mayBuild } from '../courses';
import { FileUsesService, PicturesService, type StoredFile } from '../media';
import { Assignment } from './assignments.entities';
import { assignmentErrors } from './assignments.errors';

export function dueDateOf(
  { dueAt, dueAfterDays }: Pick<Assignment, 'dueAt' | 'dueAfterDays'>,
  start: Date | null,
): Date | null {
  return dueAfterDays !== null && start ? new Date(start.getTime() + dueAfterDays * DAY_MS) : dueAt;
}

/** Finds single assignments, and says to whom they are open. */
@Injectable()
export class AssignmentsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly access: AccessService,
    private readonly path: PathService,
    private readonly pictures: PicturesService,
    private readonly uses: FileUsesService,
  ) {}

  onModuleInit(): void {
    this.pictures.showWhen('assignment_picture', (fileId, reader) => this.seesPicture(fileId, reader));
  }

  /** With its course. It may be a deleted one. */
  async get(id: number): Promise<Assignment> {
    const assignment = await this.database.tx.findOneBy(Assignment, { id });
    if (!assignment) throw assignmentErrors.ASSIGNMENT_NOT_FOUND();
    assignment.course = await this.courses.get(assignment.courseId);
    return assignment;
  }

  /** For changing it. */
  async getTaught(teacher: Actor, id: number): Promise<Assignment> {
    const assignment = await this.get(id);
    const { course, deletedAt } = assignment;
    if (deletedAt || !mayBuild(course, teacher) || course.status === 'archived')
      throw assignmentErrors.ASSIGNMENT_NOT_FOUND();
    return assignment;
  }

  /** For reading its instructions and files, and working on it. */
  async getOpen(actor: Actor, id: number): Promise<Assignment> {
    const assignment = await this.get(id);
    const refusal = await this.refusalOf(actor, assignment);
    if (refusal) throw refusal;
    return assignment;
  }

  /** Null if the assignment is open to them. */
  async refusalOf(actor: Actor, { id, course, isPublished }: Assignment): Promise<ApiError | null> {
    if (isOnStaff(course, actor)) return null;
    if (!isPublished) return assignmentErrors.ASSIGNMENT_NOT_FOUND();
    try {
      await this.access.requireWholeCourse(actor, course.id);
      await this.path.requireOpen(actor, course, 'assignment', id);
      return null;
    } catch (error) {
      if (error instanceof ApiError) return error;
      throw error;
    }
  }

  async dueFor(assignment: Assignment, userId: number): Promise<Date | null> {
    if (assignment.dueAfterDays === null) return assignment.dueAt;
    return dueDateOf(assignment, await this.path.startOf(assignment.courseId, userId));
  }

  async findAttachment(actor: Actor, id: number, code: string): Promise<StoredFile | null> {
    await this.getOpen(actor, id);
    return this.uses.findUsed(['assignment_attachment'], id, code);
  }

  private async seesPicture(fileId: number, reader: Actor | null): Promise<boolean> {
    if (!reader) return false;
    for (const id of await this.pictures.holdersOf('assignment_picture', fileId))
      if (!(await this.refusalOf(reader, await this.get(id)))) return true;
    return false;
  }
}
