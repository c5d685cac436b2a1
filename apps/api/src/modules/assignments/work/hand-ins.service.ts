import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, Transactional, type Actor, type ReceivedFile } from '../../../platform';
import { StaffNoticesService } from '../../courses';
import type { StoredFile } from '../../media';
import { SiteCalendarService } from '../../settings';
import { MarkingDraft, Submission, type Assignment } from '../assignments.entities';
import { assignmentErrors } from '../assignments.errors';
import { handedInNotification } from '../assignments.notifications';
import type { HandInDraftRequest } from '../assignments.requests';
import { submissionRevision } from '../assignments.responses';
import { WorkFilesService } from '../work-files.service';
import { DraftsService } from './drafts.service';
import { StudentWorkService } from './student-work.service';
import { SubmissionsService } from './submissions.service';

/** Replacing unmarked work uses no try, so nothing else would bound these. */
const REPLACED_KEPT = 10;

interface Work {
  text: string;
  files: StoredFile[];
  digest: string;
  /** When it had all arrived. Preparing a sound may take the server past the due date. */
  at: Date;
}

const digestOf = (parts: string[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

async function digestOfFile({ path }: ReceivedFile): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('base64url');
}

/** Takes students' work. Each method gives the submission's id. */
@Injectable()
export class HandInsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly work: StudentWorkService,
    private readonly drafts: DraftsService,
    private readonly submissions: SubmissionsService,
    private readonly files: WorkFilesService,
    private readonly staff: StaffNoticesService,
    private readonly calendar: SiteCalendarService,
    private readonly clock: ClockService,
  ) {}

  /** Hands in a text and a file in one step, and leaves the draft alone. Call it outside a transaction. */
  async handIn(student: Actor, id: number, typed: string, received: ReceivedFile | null): Promise<number> {
    const [text, at] = [typed.trim(), this.clock.now()];
    const assignment = await this.work.getOwn(student, id);
    const digest = digestOf([text, ...(received ? [await digestOfFile(received)] : [])]);
    const same = await this.findWaiting(id, student.id);
    if (same?.digest === digest) return same.id;
    await this.work.requireTerms(assignment, student.id, at);
    const files = received ? [await this.files.store(student.id, received)] : [];
    try {
      return await this.handInStored(student, id, { text, files, digest, at });
    } finally {
      await this.files.discardUnused(files.map((file) => file.id));
    }
  }

  @Transactional()
  async handInDraft(student: Actor, id: number, seen: HandInDraftRequest): Promise<number> {
    const assignment = await this.work.lockOwn(student, id);
    const { text: typed, files, revision } = await this.work.draftOf(id, student.id);
    const [text, codes] = [typed.trim(), files.map(({ code }) => code)];
    if ((seen.revision ?? revision) !== revision || (seen.files ?? codes).join() !== codes.join())
      throw assignmentErrors.DRAFT_CHANGED();
    const work = { text, files, digest: digestOf([text, ...codes]), at: this.clock.now() };
    const submissionId = await this.record(assignment, student.id, work);
    await this.drafts.clear(id, student.id);
    return submissionId;
  }

  @Transactional()
  private async handInStored(student: Actor, id: number, work: Work): Promise<number> {
    const assignment = await this.work.lockOwn(student, id);
    for (const file of work.files) await this.work.makeRoom(id, student.id, file);
    return this.record(assignment, student.id, work);
  }

  /** Work that waits for its mark is replaced by a new submission and never edited, so a marker cannot miss the change. */
  private async record(assignment: Assignment, userId: number, { text, files, digest, at }: Work): Promise<number> {
    if (text === '' && files.length === 0) throw assignmentErrors.NOTHING_TO_HAND_IN();
    const { tx } = this.database;
    const replaced = await this.findWaiting(assignment.id, userId);
    if (replaced?.digest === digest) return replaced.id;
    const { isLate } = await this.work.requireTerms(assignment, userId, at);
    if (replaced) await tx.update(Submission, { id: replaced.id }, { status: 'replaced' });
    const { id } = await tx.save(
      tx.create(Submission, {
        assignmentId: assignment.id,
        userId,
        status: 'waiting',
        text,
        digest,
        isLate,
        submittedAt: at,
      }),
    );
    await this.files.add('submitted_work', id, files);
    if (replaced) await this.carryUnsentMarkings(replaced.id, id, files);
    else await this.tellStaff(assignment);
    await this.forgetOldVersions(assignment.id, userId);
    return id;
  }

  private async forgetOldVersions(assignmentId: number, userId: number): Promise<void> {
    const old = await this.database.tx.find(Submission, {
      select: { id: true },
      where: { assignmentId, userId, status: 'replaced' },
      order: { id: 'DESC' },
      skip: REPLACED_KEPT,
    });
    for (const { id } of old) {
      await this.files.drop('submitted_work', [id]);
      await this.database.tx.delete(Submission, { id });
    }
  }

  private findWaiting(assignmentId: number, userId: number): Promise<Submission | null> {
    return this.database.tx.findOneBy(Submission, { assignmentId, userId, status: 'waiting' });
  }

  /** A marker keeps their words, and their comments on a recording that is still there. The marks were of other work. */
  private async carryUnsentMarkings(fromId: number, toId: number, files: StoredFile[]): Promise<void> {
    const basis = submissionRevision(await this.submissions.get(toId));
    for (const { markerId, marking } of await this.database.tx.findBy(MarkingDraft, { submissionId: fromId })) {
      const comments = marking.comments.filter((comment) => files.some(({ code }) => code === comment.file));
      await this.database.tx.update(
        MarkingDraft,
        { submissionId: fromId, markerId },
        { submissionId: toId, basis, marking: { ...marking, points: '', criteria: [], comments } },
      );
    }
  }

  /** Once a day for an assignment, and again after the staff have marked the work that they were told of. */
  private async tellStaff(assignment: Assignment): Promise<void> {
    const { id: assignmentId, course } = assignment;
    const oldest = await this.database.tx.minimum(Submission, 'id', { assignmentId, status: 'waiting' });
    const cause = `handed-in:${oldest ?? 0}:${await this.calendar.today()}`;
    await this.staff.notify(course, cause, handedInNotification(assignment));
  }
}
