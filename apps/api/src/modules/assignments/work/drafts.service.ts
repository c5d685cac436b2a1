import { MAX_WORK_FILES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EditsService,
  Transactional,
  type Actor,
  type ReceivedFile,
} from '../../../platform';
import type { StoredFile } from '../../media';
import { assignmentErrors } from '../assignments.errors';
import type { SaveDraftRequest } from '../assignments.requests';
import type { DraftResponse } from '../assignments.responses';
import { WorkFilesService } from '../work-files.service';
import { presentDraft, StudentWorkService } from './student-work.service';
import { SubmissionsService } from './submissions.service';

/** A student's work before it is handed in. Files are added and removed one by one, so an old page undoes none. */
@Injectable()
export class DraftsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly work: StudentWorkService,
    private readonly submissions: SubmissionsService,
    private readonly files: WorkFilesService,
    private readonly edits: EditsService,
    private readonly clock: ClockService,
  ) {}

  /** Text is kept even after the due date, since the teacher may yet move it. */
  @Transactional()
  async saveText(student: Actor, id: number, request: SaveDraftRequest): Promise<DraftResponse> {
    await this.work.lockOwn(student, id);
    return this.edits.save(request, {
      record: `assignment-draft:${id}:${student.id}`,
      read: () => this.read(student, id),
      write: ({ text }) => this.put(id, student.id, text === null ? '' : text),
    });
  }

  /** Call outside a transaction: it waits on the file store. */
  async addFile(student: Actor, id: number, received: ReceivedFile | null): Promise<DraftResponse> {
    await this.work.requireTerms(await this.work.getOwn(student, id), student.id);
    const file = await this.files.store(student.id, received);
    try {
      return await this.attach(student, id, file);
    } finally {
      await this.files.discardUnused([file.id]);
    }
  }

  @Transactional()
  async removeFile(student: Actor, id: number, code: string): Promise<DraftResponse> {
    await this.work.lockOwn(student, id);
    const draft = await this.work.draftOf(id, student.id);
    const removed = draft.files.filter((file) => file.code === code);
    if (draft.id !== null) await this.files.drop('draft_work', [draft.id], removed);
    return this.read(student, id);
  }

  /** Starts a draft from the last hand-in. A draft that already holds something is left as it is. */
  @Transactional()
  async startFromLast(student: Actor, id: number): Promise<DraftResponse> {
    await this.work.lockOwn(student, id);
    const [last] = await this.submissions.historyOf(id, student.id);
    const { text, files } = await this.work.draftOf(id, student.id);
    if (last && text === '' && files.length === 0) {
      const draftId = await this.put(id, student.id, last.text);
      await this.files.add('draft_work', draftId, await this.files.of('submitted_work', last.id));
    }
    return this.read(student, id);
  }

  @Transactional()
  async discard(student: Actor, id: number): Promise<DraftResponse> {
    await this.work.lockOwn(student, id);
    await this.clear(id, student.id);
    return this.read(student, id);
  }

  /** The student's work must be locked. */
  async clear(assignmentId: number, userId: number): Promise<void> {
    const cleared = await this.database.kysely
      .deleteFrom('assignmentDrafts')
      .where((eb) => eb.and({ assignmentId, userId }))
      .returning('id')
      .execute();
    for (const { id } of cleared) await this.files.drop('draft_work', [id]);
  }

  @Transactional()
  private async attach(student: Actor, id: number, file: StoredFile): Promise<DraftResponse> {
    await this.work.lockOwn(student, id);
    const { files } = await this.work.draftOf(id, student.id);
    if (files.length >= MAX_WORK_FILES) throw assignmentErrors.TOO_MANY_WORK_FILES({ max: MAX_WORK_FILES });
    await this.work.makeRoom(id, student.id, file);
    await this.files.add('draft_work', await this.put(id, student.id), [file]);
    return this.read(student, id);
  }

  private async read(student: Actor, id: number): Promise<DraftResponse> {
    return presentDraft(await this.work.draftOf(id, student.id));
  }

  private async put(assignmentId: number, userId: number, text?: string): Promise<number> {
    const savedAt = this.clock.now();
    const { id } = await this.database.kysely
      .insertInto('assignmentDrafts')
      .values({ assignmentId, userId, text: text ?? '', savedAt })
      .onConflict((conflict) => conflict.columns(['assignmentId', 'userId']).doUpdateSet({ text, savedAt }))
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }
}
