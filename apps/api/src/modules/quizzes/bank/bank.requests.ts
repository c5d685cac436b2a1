import {
  ANSWER_SCHEMA,
  bankFields,
  MAX_QUESTION_CHARACTERS,
  questionFields,
  quizFields,
  revisionField,
  TEXTS_SCHEMA,
  type Difficulty,
  type Field,
  type InputSchema,
  type QuestionType,
  type QuestionUse,
  type TextFormat,
} from '@mirqat/domain';
import { Input, listFields, NestedInput, SearchQuery } from '../../../platform';

/** Which of a teacher's questions are meant. A question must match every field that is given. */
export class BankFilter {
  @Input(listFields.search, 'optional') q?: string;
  @Input(quizFields.course, 'optional') courseId?: number;
  /** Those kept from deleted courses. */
  @Input(bankFields.noCourse, 'optional') noCourse?: boolean;
  @Input(questionFields.skill, 'optional') skill?: string;
  @Input(bankFields.noSkill, 'optional') noSkill?: boolean;
  @Input(questionFields.difficulty, 'optional') difficulty?: Difficulty;
  @Input(questionFields.type, 'optional') type?: QuestionType;
  @Input(questionFields.use, 'optional') use?: QuestionUse;
  @Input(bankFields.passageKey, 'optional') passageKey?: string;
  @Input(bankFields.ids, 'optional') ids?: number[];
}

export class BankListQuery extends BankFilter {
  @Input(listFields.page, 'optional') page?: number;
  @Input(listFields.limit, 'optional') limit?: number;
}

export class BankSkillsQuery {
  /** Without it, the whole bank is counted. */
  @Input(quizFields.course, 'optional') courseId?: number;
}

export class PassageListQuery extends SearchQuery {
  @Input(quizFields.course, 'optional') courseId?: number;
}

/** What these may hold depends on the question's type, so `readQuestion` checks them together. */
const keyPart = ({ label }: Field, schema: InputSchema): Field => ({
  label,
  rule: { schema, maxCharacters: MAX_QUESTION_CHARACTERS, parse: (input) => input },
});

class QuestionRequest {
  @Input(questionFields.type, 'optional') type?: QuestionType;
  @Input(questionFields.format, 'optional') format?: TextFormat;
  @Input(questionFields.passage, 'clearable') passage?: string | null;
  @Input(keyPart(questionFields.option, TEXTS_SCHEMA), 'clearable') options?: unknown;
  @Input(keyPart(questionFields.prompt, TEXTS_SCHEMA), 'clearable') prompts?: unknown;
  @Input(keyPart(questionFields.correctAnswer, ANSWER_SCHEMA), 'clearable') correctAnswer?: unknown;
  @Input(keyPart(questionFields.acceptedAnswers, TEXTS_SCHEMA), 'clearable') acceptedAnswers?: unknown;
  @Input(questionFields.tolerance, 'clearable') tolerance?: number | null;
  @Input(questionFields.explanation, 'clearable') explanation?: string | null;
  @Input(questionFields.points, 'optional') points?: number;
  @Input(questionFields.skill, 'clearable') skill?: string | null;
  @Input(questionFields.difficulty, 'clearable') difficulty?: Difficulty | null;
  /** A new question is for exams only unless this says otherwise. */
  @Input(questionFields.use, 'optional') use?: QuestionUse;
}

export class CreateBankQuestionRequest extends QuestionRequest {
  @Input(questionFields.question) question!: string;
  @Input(quizFields.course) courseId!: number;
}

export class UpdateBankQuestionRequest extends QuestionRequest {
  @Input(questionFields.question, 'keepable') question?: string;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class SelectionRequest {
  @NestedInput(BankFilter) filter?: BankFilter;
  /** As `GET selection` gave it for the same filter. It is required unless the filter has `ids`. */
  @Input(bankFields.fingerprint, 'optional') fingerprint?: string;
}

export class BulkEditRequest extends SelectionRequest {
  @Input(questionFields.skill, 'clearable') skill?: string | null;
  @Input(questionFields.difficulty, 'clearable') difficulty?: Difficulty | null;
  @Input(questionFields.use, 'optional') use?: QuestionUse;
  @Input(questionFields.points, 'optional') points?: number;
}

export class BulkTransferRequest extends SelectionRequest {
  /** The course that they go to. */
  @Input(quizFields.course) courseId!: number;
}

export class RenameSkillRequest {
  @Input(quizFields.course) courseId!: number;
  @Input(questionFields.skill) from!: string;
  /** The name of another of the course's skills merges the two. */
  @Input(bankFields.newSkill) to!: string;
}

export class RewritePassageRequest {
  @Input(quizFields.course) courseId!: number;
  @Input(bankFields.passageKey) passageKey!: string;
  /** Markdown. */
  @Input(questionFields.passage) passage!: string;
}
