import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DatabaseService, Transactional } from './database/database.service';
import { commonErrors } from './errors/common-errors';
import type { EditRequest } from './http/edit.requests';

/**
 * A digest of what a record's edit form shows. So it notices a change made by any route, and ignores what no save of
 * the form could undo, such as a sale or a move.
 */
export const revisionOf = (values: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

interface Edit<Request, Answer> {
  /** Names the record, in the same way on every route that edits it. */
  record: string;
  /** The record as the route answers with it. It must refuse a caller who may not edit it. */
  read: () => Promise<Answer>;
  /** It runs in a transaction, so it must not call the outside world. */
  write: (changes: Omit<Request, 'expectedRevision'>) => Promise<unknown>;
}

/** Keeps a page that was opened earlier from overwriting newer work. */
@Injectable()
export class EditsService {
  constructor(private readonly database: DatabaseService) {}

  /** A refusal carries the record as it is now, so that the form can merge the two edits and save again. */
  @Transactional()
  async save<Request extends EditRequest, Answer extends { revision: string } | null>(
    { expectedRevision, ...changes }: Request,
    { record, read, write }: Edit<Request, Answer>,
  ): Promise<NonNullable<Answer>> {
    await this.database.lock(`edit:${record}`);
    const current = expectedRevision === undefined ? null : await read();
    if (current && current.revision !== expectedRevision)
      throw Object.assign(commonErrors.EDITED_ELSEWHERE(), { current });
    await write(changes);
    const saved = await read();
    if (!saved) throw commonErrors.NOT_FOUND();
    return saved;
  }
}
