import { QUESTION_TYPES, totalPoints, type Answer, type Question, type QuestionType } from '@mirqat/domain';
import { ApiProperty } from '@nestjs/swagger';
import {
  ChoiceOutput,
  NullableOutput,
  Output,
  presentRemarks,
  RemarkResponse,
  revisionOf,
  type Reader,
} from '../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../courses';
import { QUESTION_FORMATS, type ImportedQuestions } from './import/read-questions';
import type { Quiz } from './quizzes.entities';

/** An option's index; 1 for true and 0 for false; or text. */
export const AnswerOutput = (): PropertyDecorator =>
  ApiProperty({ oneOf: [{ type: 'number' }, { type: 'string' }], nullable: true });

/** All that a student may know of a question before their clock starts. */
class QuestionOutlineResponse {
  @Output() id!: number;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output() points!: number;
}

class QuestionResponse implements Question {
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output([String]) options!: string[];
  @AnswerOutput() correctAnswer!: Answer | null;
  @Output([String]) acceptedAnswers!: string[];
  @NullableOutput(String) explanation!: string | null;
  @Output() points!: number;
}

class SavedQuestionResponse extends QuestionResponse {
  @Output() id!: number;
}

class QuizFactsResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  @Output() title!: string;
  @NullableOutput(String) description!: string | null;
  /** Minutes, as is `duration`. */
  @Output() timeLimit!: number;
  @Output() duration!: number;
  @Output() passingScore!: number;
  @Output() totalPoints!: number;
  @NullableOutput(Number) maxAttempts!: number | null;
  @Output() isPublished!: boolean;
  @Output() isActive!: boolean;
  @Output() createdAt!: Date;
  @NullableOutput(Date) deletedAt!: Date | null;
}

/** How the caller has done at a quiz. */
export class QuizStandingResponse {
  @Output() attemptsUsed!: number;
  @NullableOutput(Number) openAttemptId!: number | null;
  /** The latest that was submitted. */
  @NullableOutput(Number) lastAttemptId!: number | null;
  /** Oldest first. */
  @Output([Number]) submittedAttemptIds!: number[];
  @NullableOutput(Number) bestScore!: number | null;
  @Output() hasPassed!: boolean;
  @Output() awaitsMarking!: boolean;
}

export class QuizResponse extends QuizFactsResponse {
  @Output([QuestionOutlineResponse]) questions!: QuestionOutlineResponse[];
  @Output() standing!: QuizStandingResponse;
}

/** A quiz as its teacher sees it, answers included. */
export class ManagedQuizResponse extends QuizFactsResponse {
  @Output([SavedQuestionResponse]) questions!: SavedQuestionResponse[];
  @Output() shuffleQuestions!: boolean;
  @Output() shuffleOptions!: boolean;
  /** How many have been started. */
  @Output() attempts!: number;
  @Output() revision!: string;
}

export class ImportedQuestionsResponse {
  @ChoiceOutput(QUESTION_FORMATS) format!: ImportedQuestions['format'];
  @Output([QuestionResponse]) questions!: QuestionResponse[];
  @Output([RemarkResponse]) problems!: RemarkResponse[];
  /** Where what was read may not be what was meant. */
  @Output([RemarkResponse]) warnings!: RemarkResponse[];
}

function presentFacts(quiz: Quiz): QuizFactsResponse {
  const { id, courseId, title, description, timeLimit, passingScore, maxAttempts, isPublished, createdAt } = quiz;
  return {
    id,
    courseId,
    course: presentCourseTitle(quiz.course),
    title,
    description,
    timeLimit,
    duration: timeLimit,
    passingScore,
    totalPoints: totalPoints(quiz.questions),
    maxAttempts,
    isPublished,
    isActive: isPublished,
    createdAt,
    deletedAt: quiz.deletedAt,
  };
}

const NOT_ATTEMPTED: QuizStandingResponse = {
  attemptsUsed: 0,
  openAttemptId: null,
  lastAttemptId: null,
  submittedAttemptIds: [],
  bestScore: null,
  hasPassed: false,
  awaitsMarking: false,
};

export function presentQuiz(quiz: Quiz, standing = NOT_ATTEMPTED): QuizResponse {
  const questions = quiz.questions.map(({ id, type, points }) => ({ id, type, points }));
  return { ...presentFacts(quiz), questions, standing };
}

export function presentManagedQuiz(quiz: Quiz, attempts = 0): ManagedQuizResponse {
  const { questions, shuffleQuestions, shuffleOptions } = quiz;
  const revision = revisionOf([
    [quiz.title, quiz.description, quiz.timeLimit, quiz.passingScore, quiz.maxAttempts, quiz.isPublished],
    [questions, shuffleQuestions, shuffleOptions],
  ]);
  return { ...presentFacts(quiz), questions, shuffleQuestions, shuffleOptions, attempts, revision };
}

export function presentImport(imported: ImportedQuestions, reader: Reader): ImportedQuestionsResponse {
  const { format, questions, problems, warnings } = imported;
  return {
    format,
    questions: questions.map(({ question }) => question),
    ...presentRemarks({ problems, warnings }, reader),
  };
}
