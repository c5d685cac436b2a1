import { booleanRule, questionFields, quizFields, type Difficulty, type QuestionUse } from '@mirqat/domain';
import { Input } from '../../../platform';
import { transferText } from './transfer.errors';

export class BankImportRequest {
  @Input(quizFields.course) courseId!: number;
  /** Only says what saving would do. */
  @Input({ label: transferText.dryRun, rule: booleanRule }, 'optional') dryRun?: boolean;
  /** For the questions that name none, as are `difficulty` and `use`. */
  @Input(questionFields.skill, 'optional') skill?: string;
  @Input(questionFields.difficulty, 'optional') difficulty?: Difficulty;
  @Input(questionFields.use, 'optional') use?: QuestionUse;
}
