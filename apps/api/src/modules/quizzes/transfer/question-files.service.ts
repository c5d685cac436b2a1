import { Injectable } from '@nestjs/common';
import { openImport, type ReceivedFile } from '../../../platform';
import { readQuestions, type ImportedQuestions, type ImportOptions } from '../import/read-questions';

/** Reads an uploaded file of questions, in any format. */
@Injectable()
export class QuestionFilesService {
  async read(file: ReceivedFile | null, options: ImportOptions): Promise<ImportedQuestions> {
    return readQuestions(await openImport(file), options);
  }
}
