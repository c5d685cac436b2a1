import {
  ANSWER_SCHEMA,
  DIFFICULTIES,
  KEY_POLICIES,
  QUESTION_TYPES,
  QUESTION_USES,
  TEXT_FORMATS,
  totalPoints,
  type Answer,
  type Difficulty,
  type Draw,
  type KeyPolicy,
  type Question,
  type QuestionType,
  type QuestionUse,
  type QuizSection,
  type TextFormat,
} from '@mirqat/domain';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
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
import { drawnCount } from './quiz-shape';
import type { FullQuiz, QuizAllowance } from './quizzes.entities';

export const AnswerOutput = (): PropertyDecorator => ApiProperty(ANSWER_SCHEMA as ApiPropertyOptions);

/** All that a student may know of a question before their clock starts. */
class QuestionOutlineResponse {
  @Output() id!: number;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output() points!: number;
}

export class QuestionResponse implements Question {
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) passage!: string | null;
  @Output([String]) options!: string[];
  @Output([String]) prompts!: string[];
  @AnswerOutput() correctAnswer!: Answer | null;
  @Output([String]) acceptedAnswers!: string[];
  @NullableOutput(Number) tolerance!: number | null;
  @NullableOutput(String) explanation!: string | null;
  @Output() points!: number;
  @NullableOutput(String) skill!: string | null;
  @ChoiceOutput(DIFFICULTIES, { nullable: true }) difficulty!: Difficulty | null;
}

class SavedQuestionResponse extends QuestionResponse {
  @Output() id!: number;
  @Output() bankQuestionId!: number;
  @Output() section!: number;
  @ChoiceOutput(QUESTION_USES) use!: QuestionUse;
}

class DrawResponse implements Draw {
  @Output() skill!: string;
  @ChoiceOutput(DIFFICULTIES, { nullable: true }) difficulty!: Difficulty | null;
  @Output() count!: number;
  @Output() section!: number;
}

export class QuizSectionResponse implements QuizSection {
  @Output() title!: string;
  /** Minutes, before any extra time. */
  @Output() timeLimit!: number;
  @Output() questionCount!: number;
}

class QuizFactsResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  @Output() title!: string;
  @NullableOutput(String) description!: string | null;
  /** Minutes, as is `duration`. For a student, they and `maxAttempts` include what the teacher has allowed them. */
  @Output() timeLimit!: number;
  @Output() duration!: number;
  @Output() passingScore!: number;
  /** Of the quiz's own questions. Drawn ones add theirs in each attempt. */
  @Output() totalPoints!: number;
  /** In each attempt, drawn ones included. */
  @Output() questionCount!: number;
  @Output([QuizSectionResponse]) sections!: QuizSectionResponse[];
  @ChoiceOutput(KEY_POLICIES) keysShown!: KeyPolicy;
  @NullableOutput(String) keysOn!: string | null;
  @NullableOutput(Number) maxAttempts!: number | null;
  @Output() isPublished!: boolean;
  @Output() isActive!: boolean;
  @Output() isRequired!: boolean;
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
  @Output([DrawResponse]) draws!: DrawResponse[];
  @Output() shuffleQuestions!: boolean;
  @Output() shuffleOptions!: boolean;
  @Output() waitsForPrevious!: boolean;
  @NullableOutput(Date) opensAt!: Date | null;
  @NullableOutput(Number) opensAfterDays!: number | null;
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

function presentSections({ sections, questions, draws }: FullQuiz): QuizSectionResponse[] {
  return sections.map(({ title, timeLimit }, index) => {
    const isIn = ({ section }: { section: number }): boolean => section === index;
    return {
      title,
      timeLimit,
      questionCount: questions.filter(isIn).length + drawnCount({ draws: draws.filter(isIn) }),
    };
  });
}

function presentFacts(quiz: FullQuiz): QuizFactsResponse {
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
    questionCount: quiz.questions.length + drawnCount(quiz),
    sections: presentSections(quiz),
    keysShown: quiz.keysShown,
    keysOn: quiz.keysOn,
    maxAttempts,
    isPublished,
    isActive: isPublished,
    isRequired: quiz.rules.isRequired,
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

/** One student's side of a quiz. */
export interface Candidate {
  standing: QuizStandingResponse;
  allowance?: QuizAllowance;
}

export function presentQuiz(
  quiz: FullQuiz,
  { standing, allowance }: Candidate = { standing: NOT_ATTEMPTED },
): QuizResponse {
  const questions = quiz.questions.map(({ id, type, points }) => ({ id, type, points }));
  const timeLimit = quiz.timeLimit + (allowance?.extraMinutes ?? 0);
  const maxAttempts = quiz.maxAttempts && quiz.maxAttempts + (allowance?.extraAttempts ?? 0);
  return { ...presentFacts({ ...quiz, timeLimit, maxAttempts }), questions, standing };
}

export function presentManagedQuiz(quiz: FullQuiz, attempts = 0): ManagedQuizResponse {
  const { questions, draws, shuffleQuestions, shuffleOptions } = quiz;
  const revision = revisionOf([
    [quiz.title, quiz.description, quiz.timeLimit, quiz.passingScore, quiz.maxAttempts, quiz.isPublished],
    [questions, draws, quiz.sections, quiz.keysShown, quiz.keysOn, shuffleQuestions, shuffleOptions, quiz.rules],
  ]);
  return {
    ...presentFacts(quiz),
    ...quiz.rules,
    questions,
    draws,
    shuffleQuestions,
    shuffleOptions,
    attempts,
    revision,
  };
}

export function presentImport(imported: ImportedQuestions, reader: Reader): ImportedQuestionsResponse {
  const { format, questions, problems, warnings } = imported;
  return {
    format,
    questions: questions.map(({ question }) => question),
    ...presentRemarks({ problems, warnings }, reader),
  };
}
