import { QUESTION_USES, questionOf, type QuestionUse } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../../courses';
import { QuestionResponse } from '../quizzes.responses';
import type { BankQuestion } from './bank-question.entity';

export class QuizTitleResponse {
  @Output() id!: number;
  @Output() title!: string;
}

export class BankQuestionResponse extends QuestionResponse {
  @Output() id!: number;
  /** Null once its course has been deleted. */
  @NullableOutput(Number) courseId!: number | null;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @ChoiceOutput(QUESTION_USES) use!: QuestionUse;
  /** The same for all questions that share a passage. */
  @NullableOutput(String) passageKey!: string | null;
  /** The quizzes that ask it in every attempt. */
  @Output([QuizTitleResponse]) heldBy!: QuizTitleResponse[];
  /** The quizzes that may draw it. */
  @Output([QuizTitleResponse]) drawnBy!: QuizTitleResponse[];
  @Output() createdAt!: Date;
  @Output() revision!: string;
}

export class DifficultyCountsResponse {
  @Output() easy!: number;
  @Output() medium!: number;
  @Output() hard!: number;
  /** Those with no difficulty are counted too. */
  @Output() total!: number;
}

/** A question whose use is `both` counts under `exam` and under `practice`. */
export class BankSkillResponse {
  @Output() skill!: string;
  @Output() total!: number;
  @Output() exam!: DifficultyCountsResponse;
  @Output() practice!: DifficultyCountsResponse;
}

export class PassageResponse {
  @Output() passageKey!: string;
  /** Markdown. */
  @Output() passage!: string;
  @Output() questionCount!: number;
}

export class SelectionResponse {
  @Output() count!: number;
  /** Stands for exactly these questions. */
  @Output() fingerprint!: string;
  /** How many are for exams only. */
  @Output() reserved!: number;
  /** How many of the reserved ones a quiz holds or may draw. */
  @Output() reservedInQuizzes!: number;
}

export class BulkResultResponse {
  @Output() done!: number;
  /** Those that the other course had already. */
  @Output() skipped!: number;
}

export type QuestionUsage = Pick<BankQuestionResponse, 'heldBy' | 'drawnBy'>;

export function presentBankQuestion(row: BankQuestion, usage: QuestionUsage): BankQuestionResponse {
  const { id, courseId, course, use, passageKey, createdAt } = row;
  const question = questionOf(row);
  return {
    id,
    ...question,
    ...{ courseId, course: course && presentCourseTitle(course), use, passageKey, createdAt },
    ...usage,
    revision: revisionOf([question, use]),
  };
}
