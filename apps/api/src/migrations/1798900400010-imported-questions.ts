import { ForwardMigration } from '../platform/database/forward-migration';

export class ImportedQuestions1798900400010 extends ForwardMigration {
  readonly sql = `ALTER TABLE "bank_questions" ADD "import_key" text`;
}
