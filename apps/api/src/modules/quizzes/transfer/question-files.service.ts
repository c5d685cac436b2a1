import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MEGABYTE } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Config, openImport, type ReceivedFile } from '../../../platform';
import {
  readLargeXmlQuestions,
  readQuestions,
  type ImportedQuestions,
  type ImportOptions,
} from '../import/read-questions';
import { transferErrors } from './transfer.errors';

/** Only pictures make a file larger. Text with none is held whole. */
const MAX_TEXT_MB = 8;
const HEAD_BYTES = 16 * 1024;
const ZIP = 'PK\x03\x04';
/** Office's older files, PDF and RTF, each of which is refused with advice of its own. */
const OTHER_DOCUMENTS = ['\xd0\xcf\x11\xe0', '%PDF-', '{\\rtf'];

/** Reads an uploaded file of questions, in any format. */
@Injectable()
export class QuestionFilesService {
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly config: Config) {}

  /** A large file, or a zip that may unpack to one, waits its turn, so that many take no more memory than one. */
  async read(file: ReceivedFile | null, options: ImportOptions): Promise<ImportedQuestions> {
    const head = file ? await buffer(createReadStream(file.path, { end: HEAD_BYTES })) : Buffer.alloc(0);
    const startsWith = (signature: string): boolean => head.toString('latin1').startsWith(signature);
    const readOther = async (): Promise<ImportedQuestions> => readQuestions(await openImport(file), options);
    if (file && startsWith(ZIP)) {
      const { readWord } = await import('../import/word/read-word');
      return this.inTurn(async () => (await readWord(file.path, this.config.pandocPath, options)) ?? readOther());
    }
    if (!file || file.size < MAX_TEXT_MB * MEGABYTE) return readOther();
    const { isMoodleXml } = await import('../import/moodle/xml-entries');
    if (isMoodleXml(head.toString()))
      return this.inTurn(async () => (await readLargeXmlQuestions(file.path, options)) ?? readOther());
    if (OTHER_DOCUMENTS.some(startsWith)) return this.inTurn(readOther);
    throw transferErrors.QUESTION_TEXT_TOO_LARGE({ megabytes: MAX_TEXT_MB });
  }

  private inTurn(work: () => Promise<ImportedQuestions>): Promise<ImportedQuestions> {
    const turn = this.lastTurn.then(work);
    // What was read is not kept with the turn.
    this.lastTurn = turn.then(
      () => undefined,
      () => undefined,
    );
    return turn;
  }
}
