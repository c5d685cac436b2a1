import { QUESTION_TYPES, type QuestionType } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { CourseTitleResponse } from '../courses';

class AnswerCountResponse {
  /** An option's text, `1` or `0` for true or false, or a short answer as it was typed. */
  @Output() answer!: string;
  @Output() count!: number;
  /** Whether it earned all the points. */
  @Output() isCorrect!: boolean;
}

export class QuestionStatisticsResponse {
  @Output() id!: number;
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output() points!: number;
  /** Submitted attempts that had this question. */
  @Output() asked!: number;
  @Output() skipped!: number;
  /** The mean share of its points that was earned, in percent. Unmarked essays are left out. */
  @NullableOutput(Number) averageScore!: number | null;
  /** The commonest first. Empty for an essay. */
  @Output([AnswerCountResponse]) answers!: AnswerCountResponse[];
}

export class QuizStatisticsResponse {
  @Output() title!: string;
  @Output() course!: CourseTitleResponse;
  @NullableOutput(Date) deletedAt!: Date | null;
  @Output() attempts!: number;
  @Output() students!: number;
  /** Percent, over graded attempts. */
  @NullableOutput(Number) averageScore!: number | null;
  /** Of the students who have a graded attempt, the percent who have passed. */
  @NullableOutput(Number) passRate!: number | null;
  @Output([QuestionStatisticsResponse]) questions!: QuestionStatisticsResponse[];
}
