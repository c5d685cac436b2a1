import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { BANK_FILE_MB, FILE_URL_PREFIX, MEGABYTE } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import {
  DatabaseService,
  FileStorage,
  replyWithBytes,
  replyWithZip,
  type Actor,
  type ZippedFile,
} from '../../../platform';
import { FileUsesService } from '../../media';
import { matchingQuestions } from '../bank/bank-filter';
import { BankQuestion } from '../bank/bank-question.entity';
import type { BankFilter } from '../bank/bank.requests';
import { MAX_FILE_QUESTIONS } from '../import/file-limit';
import { ExportParts } from './export-parts';
import { transferErrors } from './transfer.errors';

const BATCH_SIZE = 100;
const IMPORTABLE = { questions: MAX_FILE_QUESTIONS, bytes: BANK_FILE_MB * MEGABYTE };

async function* filesOf(firstPath: string, parts: ExportParts<BankQuestion>): AsyncGenerator<ZippedFile> {
  yield { path: 'questions-1.xml', chunks: createReadStream(firstPath) };
  for (let number = 2; await parts.hasMore(); number++)
    yield { path: `questions-${number}.xml`, chunks: parts.nextPart() };
}

@Injectable()
export class BankExportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly fileUses: FileUsesService,
  ) {}

  /** One Moodle XML file, or a zip of several when one could not be imported again. */
  async send(teacher: Actor, filter: BankFilter, response: Response): Promise<void> {
    const readPicture = ({ id }: BankQuestion, address: string): Promise<Buffer | null> =>
      this.readPicture(id, address);
    const parts = new ExportParts(this.matching(teacher, filter), readPicture, IMPORTABLE);
    if (!(await parts.hasMore())) throw transferErrors.NOTHING_TO_EXPORT();
    await this.storage.withScratchFolder(async (folder) => {
      // Only the end of the first part tells which of the two it is, so that part waits on disk.
      const path = join(folder, 'first');
      await pipeline(parts.nextPart(), createWriteStream(path));
      if (await parts.hasMore()) await replyWithZip(response, 'questions', filesOf(path, parts));
      else await replyWithBytes(response, 'questions.xml', createReadStream(path));
    });
  }

  private async *matching(teacher: Actor, filter: BankFilter): AsyncGenerator<BankQuestion, void> {
    const found = await matchingQuestions(this.database.kysely, teacher, filter).select('id').orderBy('id').execute();
    for (let from = 0; from < found.length; from += BATCH_SIZE)
      yield* await this.database.load(BankQuestion, found.slice(from, from + BATCH_SIZE));
  }

  /** Only a picture that saving tied to the question, so that a typed address opens nobody else's file. */
  private async readPicture(questionId: number, address: string): Promise<Buffer | null> {
    if (!address.startsWith(FILE_URL_PREFIX)) return null;
    const code = /^[\w-]*/.exec(address.slice(FILE_URL_PREFIX.length))?.[0] ?? '';
    const file = await this.fileUses.findUsed(['question_picture'], questionId, code);
    return file && buffer(await this.storage.open(file.storageKey));
  }
}
