import { QUESTION_TYPES, TEXT_FORMATS, type Answer, type QuestionType, type TextFormat } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse } from '../../courses';
import { AnswerOutput } from '../../quizzes';
import type { PracticeAnswer, PracticeRound } from '../practice.entities';

class PracticeReviewResponse {
  @AnswerOutput() correctAnswer!: Answer | null;
  @Output([String]) acceptedAnswers!: string[];
  @NullableOutput(Number) tolerance!: number | null;
  @NullableOutput(String) explanation!: string | null;
  @Output() earnedPoints!: number;
}

export class PracticeQuestionResponse {
  /** Its id in the bank. */
  @Output() id!: number;
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) passage!: string | null;
  @Output([String]) options!: string[];
  @Output([String]) prompts!: string[];
  @Output() points!: number;
  @AnswerOutput() answer!: Answer | null;
  /** Null until it is answered. */
  @NullableOutput(PracticeReviewResponse) review!: PracticeReviewResponse | null;
}

export class PracticeRoundResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  /** Null for a review of earlier mistakes. */
  @NullableOutput(String) skill!: string | null;
  /** A question is left out once it is deleted or reserved for exams, and while it is in an open attempt of the student's. */
  @Output([PracticeQuestionResponse]) questions!: PracticeQuestionResponse[];
}

export class DueReviewsResponse {
  @Output() course!: CourseTitleResponse;
  @Output() count!: number;
}

/** A round with the questions that its student may see now. */
export interface ShownRound {
  round: PracticeRound;
  answers: PracticeAnswer[];
}

export function presentPracticeQuestion(row: PracticeAnswer): PracticeQuestionResponse {
  const { bankQuestionId: id, answer, earnedPoints } = row;
  const { question, type, format, passage, options, prompts, points } = row.question;
  const { correctAnswer, acceptedAnswers, tolerance, explanation } = row.question;
  return {
    ...{ id, question, type, format, passage, options, prompts, points, answer },
    review: earnedPoints === null ? null : { correctAnswer, acceptedAnswers, tolerance, explanation, earnedPoints },
  };
}

export function presentRound({ round: { id, courseId, skill }, answers }: ShownRound): PracticeRoundResponse {
  return { id, courseId, skill, questions: answers.map(presentPracticeQuestion) };
}
