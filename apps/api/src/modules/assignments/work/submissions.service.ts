import { Injectable } from '@nestjs/common';
import { DatabaseService, paginate, type Actor, type Page, type PageQuery } from '../../../platform';
import { isOnStaff, presentCourseTitle } from '../../courses';
import { FileUsesService, type StoredFile } from '../../media';
import { Submission } from '../assignments.entities';
import { assignmentErrors } from '../assignments.errors';
import { presentSubmission, type HandedInResponse, type SubmissionResponse } from '../assignments.responses';
import { WorkFilesService } from '../work-files.service';

export const SUBMISSION_DETAILS = { assignment: { course: true }, user: true, marker: true } as const;

/** Reads hand-ins. They are their student's for good, whatever becomes of the assignment or of their access. */
@Injectable()
export class SubmissionsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly files: WorkFilesService,
    private readonly uses: FileUsesService,
  ) {}

  /** Makes all changes to one student's draft, hand-ins and marks in an assignment take turns. */
  lock({ assignmentId, userId }: Pick<Submission, 'assignmentId' | 'userId'>): Promise<void> {
    return this.database.lock(`assignment-work:${assignmentId}:${userId}`);
  }

  async get(id: number): Promise<Submission> {
    const [submission] = await this.database.load(Submission, [{ id }], SUBMISSION_DETAILS);
    if (!submission) throw assignmentErrors.SUBMISSION_NOT_FOUND();
    return submission;
  }

  /** Someone who joined the staff after studying the course does not mark their own work. */
  async getStaffed(member: Actor, id: number): Promise<Submission> {
    const submission = await this.get(id);
    if (!isOnStaff(submission.assignment.course, member) || submission.userId === member.id)
      throw assignmentErrors.SUBMISSION_NOT_FOUND();
    return submission;
  }

  async findFile(actor: Actor, id: number, code: string): Promise<StoredFile | null> {
    const { userId, assignment } = await this.get(id);
    if (userId !== actor.id && !isOnStaff(assignment.course, actor)) throw assignmentErrors.SUBMISSION_NOT_FOUND();
    return this.uses.findUsed(['submitted_work', 'spoken_feedback'], id, code);
  }

  /** Newest first. */
  historyOf(assignmentId: number, userId: number): Promise<Submission[]> {
    return this.database.tx.find(Submission, {
      where: { assignmentId, userId },
      relations: { assignment: true, marker: true },
      order: { id: 'DESC' },
    });
  }

  /** The student's latest hand-in to each assignment, newest first. */
  async listOwn(userId: number, query: PageQuery): Promise<Page<HandedInResponse>> {
    const { kysely } = this.database;
    const latestIds = kysely
      .selectFrom('submissions')
      .select(({ fn }) => fn.max('id').as('id'))
      .where('userId', '=', userId)
      .groupBy('assignmentId');
    const latest = kysely.selectFrom('submissions').select('id').where('id', 'in', latestIds).orderBy('id', 'desc');
    const page = await this.database.loadPage(Submission, await paginate(latest, query), SUBMISSION_DETAILS);
    const present = await this.presenterOf(page.items);
    return page.map((submission) => ({
      assignmentId: submission.assignmentId,
      title: submission.assignment.title,
      course: presentCourseTitle(submission.assignment.course),
      latest: present(submission),
    }));
  }

  /** Reads the files of all these at once. */
  async presenterOf(submissions: Submission[]): Promise<(submission: Submission) => SubmissionResponse> {
    const ids = submissions.map(({ id }) => id);
    const work = await this.files.ofMany('submitted_work', ids);
    const spoken = await this.files.ofMany('spoken_feedback', ids);
    return (submission) => presentSubmission(submission, work(submission.id), spoken(submission.id));
  }

  async read(id: number): Promise<SubmissionResponse> {
    const submission = await this.get(id);
    return (await this.presenterOf([submission]))(submission);
  }
}
