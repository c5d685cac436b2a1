import { QUESTION_TYPES, TEXT_FORMATS, type QuestionType, type TextFormat } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse } from '../../courses';

class AnswerCountResponse {
  /** An option's text, `1` or `0` for true or false, an answer as it was typed, or a line for each tick, pair or place. */
  @Output() answer!: string;
  @Output() count!: number;
  /** Whether it earned all the points. */
  @Output() isCorrect!: boolean;
  /** The share of the points that it earned, in percent. */
  @NullableOutput(Number) score!: number | null;
}

export class QuestionStatisticsResponse {
  @Output() id!: number;
  @Output() question!: string;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) passage!: string | null;
  @NullableOutput(String) skill!: string | null;
  @Output() isDrawn!: boolean;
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
  /** The quiz's own, then the drawn ones that were asked most. */
  @Output([QuestionStatisticsResponse]) questions!: QuestionStatisticsResponse[];
}
