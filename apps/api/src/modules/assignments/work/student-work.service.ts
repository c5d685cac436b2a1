import { handInTerms, MEGABYTE, STUDENT_WORK_MB, type HandInTerms } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, revisionOf, type Actor } from '../../../platform';
import { isOnStaff, presentCourseTitle } from '../../courses';
import type { StoredFile } from '../../media';
import { AssignmentDraft, Submission, type Assignment } from '../assignments.entities';
import { assignmentErrors } from '../assignments.errors';
import { presentWorkFile, scaleOf, type AssignmentResponse, type DraftResponse } from '../assignments.responses';
import { AssignmentsService } from '../assignments.service';
import { WorkFilesService } from '../work-files.service';
import { SubmissionsService } from './submissions.service';

export interface Draft {
  /** Null until something is saved. */
  id: number | null;
  text: string;
  files: StoredFile[];
  revision: string;
}

export const presentDraft = ({ text, files, revision }: Draft): DraftResponse => ({
  text,
  files: files.map((file) => presentWorkFile(file)),
  revision,
});

/** Where one student stands in one assignment, and whether they may work on it. */
@Injectable()
export class StudentWorkService {
  constructor(
    private readonly database: DatabaseService,
    private readonly assignments: AssignmentsService,
    private readonly submissions: SubmissionsService,
    private readonly files: WorkFilesService,
    private readonly clock: ClockService,
  ) {}

  async read(actor: Actor, id: number): Promise<AssignmentResponse> {
    const assignment = await this.assignments.get(id);
    const history = await this.submissions.historyOf(id, actor.id);
    const refusal = await this.assignments.refusalOf(actor, assignment);
    if (refusal && history.length === 0) throw refusal;
    const { course, title, instructions, acceptsLate } = assignment;
    const dueAt = refusal ? null : await this.assignments.dueFor(assignment, actor.id);
    const terms = handInTerms({ ...assignment, dueAt }, history, this.clock.now());
    const attachments = refusal ? [] : await this.files.of('assignment_attachment', id);
    return {
      id,
      course: presentCourseTitle(course),
      title,
      ...scaleOf(refusal ? { ...assignment, rubric: [] } : assignment),
      instructions: refusal ? null : instructions,
      attachments: attachments.map((file) => presentWorkFile(file, `/api/assignments/${id}`)),
      dueAt,
      acceptsLate,
      ...terms,
      bar: refusal ? 'closed' : isOnStaff(course, actor) ? 'staff' : terms.bar,
      draft: presentDraft(await this.draftOf(id, actor.id)),
      submissions: history.map(await this.submissions.presenterOf(history)),
    };
  }

  async draftOf(assignmentId: number, userId: number): Promise<Draft> {
    const draft = await this.database.tx.findOneBy(AssignmentDraft, { assignmentId, userId });
    const lastId = await this.database.tx.maximum(Submission, 'id', { assignmentId, userId });
    const text = draft?.text ?? '';
    return {
      id: draft?.id ?? null,
      text,
      files: draft ? await this.files.of('draft_work', draft.id) : [],
      revision: revisionOf([text, lastId]),
    };
  }

  async getOwn(student: Actor, id: number): Promise<Assignment> {
    const assignment = await this.assignments.getOpen(student, id);
    if (isOnStaff(assignment.course, student)) throw assignmentErrors.STAFF_CANNOT_HAND_IN();
    return assignment;
  }

  /** `getOwn` in the transaction that changes their work. It also holds off the assignment's deletion. */
  async lockOwn(student: Actor, id: number): Promise<Assignment> {
    await this.submissions.lock({ assignmentId: id, userId: student.id });
    await this.database.kysely.selectFrom('assignments').select('id').where('id', '=', id).forKeyShare().execute();
    return this.getOwn(student, id);
  }

  /** Refuses when nothing can be handed in at that moment. */
  async requireTerms(assignment: Assignment, userId: number, at = this.clock.now()): Promise<HandInTerms> {
    const dueAt = await this.assignments.dueFor(assignment, userId);
    const terms = handInTerms({ ...assignment, dueAt }, await this.submissions.historyOf(assignment.id, userId), at);
    if (terms.bar === 'overdue') throw assignmentErrors.ASSIGNMENT_OVERDUE();
    if (terms.bar) throw assignmentErrors.NO_HAND_INS_LEFT();
    return terms;
  }

  /** A student cannot delete what they handed in, so the files of work that they replaced give way to a new one. */
  async makeRoom(assignmentId: number, userId: number, added: StoredFile): Promise<void> {
    const history = await this.submissions.historyOf(assignmentId, userId);
    const ids = history.map(({ id }) => id);
    const draft = await this.draftOf(assignmentId, userId);
    const fits = async (): Promise<boolean> => {
      const handedIn = ids.flatMap(await this.files.ofMany('submitted_work', ids));
      const sizes = new Map([...handedIn, ...draft.files, added].map(({ id, size }) => [id, size]));
      return [...sizes.values()].reduce((sum, size) => sum + size) <= STUDENT_WORK_MB * MEGABYTE;
    };
    if (await fits()) return;
    await this.files.drop(
      'submitted_work',
      history.flatMap(({ id, status }) => (status === 'replaced' ? id : [])),
    );
    if (!(await fits())) throw assignmentErrors.WORK_STORAGE_FULL({ megabytes: STUDENT_WORK_MB });
  }
}
