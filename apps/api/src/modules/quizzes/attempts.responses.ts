import {
  ATTEMPT_STATUSES,
  QUESTION_TYPES,
  quizScore,
  type Answer,
  type AttemptStatus,
  type QuestionType,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf, SECOND_MS } from '../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../courses';
import { PersonResponse, presentPerson } from '../users';
import { answerOf, type QuizAnswer, type QuizAttempt } from './quizzes.entities';
import { AnswerOutput } from './quizzes.responses';

class AnswerReviewResponse {
  /** The id by which a teacher marks it. */
  @Output() answerId!: number;
  @AnswerOutput() correctAnswer!: Answer | null;
  @Output([String]) acceptedAnswers!: string[];
  @NullableOutput(String) explanation!: string | null;
  /** Null for an essay that waits for its mark. */
  @NullableOutput(Number) earnedPoints!: number | null;
  /** The teacher gave this mark, not the key, and a regrade leaves it. */
  @Output() isMarkedByTeacher!: boolean;
  @NullableOutput(String) feedback!: string | null;
  /** Of the mark and the feedback. */
  @Output() revision!: string;
}

class AttemptQuestionResponse {
  @Output() id!: number;
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output([String]) options!: string[];
  @Output() points!: number;
  @AnswerOutput() answer!: Answer | null;
  /** Null while the student has an attempt open at this quiz, whether this one or a later one. */
  @NullableOutput(AnswerReviewResponse) review!: AnswerReviewResponse | null;
}

export class AttemptSummaryResponse {
  @Output() id!: number;
  @Output() quizId!: number;
  @Output() number!: number;
  @Output() student!: PersonResponse;
  @ChoiceOutput(ATTEMPT_STATUSES) status!: AttemptStatus;
  @Output() startedAt!: Date;
  @Output() deadline!: Date;
  @NullableOutput(Date) submittedAt!: Date | null;
  @Output() passingScore!: number;
  @Output() totalPoints!: number;
  @NullableOutput(Number) earnedPoints!: number | null;
  /** Percent. While essays wait it counts only what has been marked, and `passed` is null. */
  @NullableOutput(Number) score!: number | null;
  @NullableOutput(Boolean) passed!: boolean | null;
}

export class AttemptResponse extends AttemptSummaryResponse {
  @Output() courseId!: number;
  @Output() title!: string;
  @Output() isQuizDeleted!: boolean;
  /** By the server's clock, since a device's own may be wrong. */
  @Output() secondsLeft!: number;
  /** The reviews have marks, but no correct answers or explanations until a pass or the last attempt. */
  @Output() isKeyHeld!: boolean;
  @Output([AttemptQuestionResponse]) questions!: AttemptQuestionResponse[];
}

export class EssayResponse {
  @Output() id!: number;
  @Output() attempt!: AttemptSummaryResponse;
  @Output() quizTitle!: string;
  @Output() course!: CourseTitleResponse;
  @Output() question!: string;
  @NullableOutput(String) explanation!: string | null;
  @Output() points!: number;
  @Output() answer!: string;
  @NullableOutput(Number) earnedPoints!: number | null;
  @NullableOutput(String) feedback!: string | null;
  @Output() revision!: string;
}

/** An attempt with its questions, as one reader may see it at one moment. */
export interface AttemptPaper {
  attempt: QuizAttempt;
  answers: QuizAnswer[];
  /** What shows beside the answers that were given. */
  shows: 'nothing' | 'marks' | 'key';
  now: Date;
}

export function presentAttemptSummary(attempt: QuizAttempt): AttemptSummaryResponse {
  const { id, quizId, number, status, startedAt, deadline, submittedAt } = attempt;
  const { passingScore, totalPoints, earnedPoints, passed } = attempt;
  return {
    ...{ id, quizId, number, status, startedAt, deadline, submittedAt },
    ...{ passingScore, totalPoints, earnedPoints, passed },
    student: presentPerson(attempt.user),
    score: earnedPoints === null ? null : quizScore(earnedPoints, totalPoints),
  };
}

const markOf = ({
  earnedPoints,
  feedback,
}: QuizAnswer): Pick<EssayResponse, 'earnedPoints' | 'feedback' | 'revision'> => ({
  earnedPoints,
  feedback,
  revision: revisionOf([earnedPoints, feedback]),
});

const NO_KEY = { correctAnswer: null, acceptedAnswers: [], explanation: null };

function presentQuestion(row: QuizAnswer, shows: AttemptPaper['shows']): AttemptQuestionResponse {
  const { question, type, options, points, correctAnswer, acceptedAnswers, explanation } = row.question;
  const { id: answerId, isMarkedByTeacher } = row;
  const key = shows === 'key' ? { correctAnswer, acceptedAnswers, explanation } : NO_KEY;
  const review = shows === 'nothing' ? null : { answerId, ...key, ...markOf(row), isMarkedByTeacher };
  return { id: row.questionId, question, type, options, points, answer: answerOf(row), review };
}

export function presentAttempt({ attempt, answers, shows, now }: AttemptPaper): AttemptResponse {
  const millisecondsLeft = attempt.status === 'open' ? attempt.deadline.getTime() - now.getTime() : 0;
  return {
    ...presentAttemptSummary(attempt),
    courseId: attempt.quiz.courseId,
    title: attempt.quiz.title,
    isQuizDeleted: attempt.quiz.deletedAt !== null,
    secondsLeft: Math.max(0, millisecondsLeft) / SECOND_MS,
    isKeyHeld: shows === 'marks',
    questions: answers.map((row) => presentQuestion(row, shows)),
  };
}

export function presentEssay(row: QuizAnswer): EssayResponse {
  const { id, attempt, question, text } = row;
  return {
    id,
    attempt: presentAttemptSummary(attempt),
    quizTitle: attempt.quiz.title,
    course: presentCourseTitle(attempt.quiz.course),
    question: question.question,
    explanation: question.explanation,
    points: question.points,
    answer: text ?? '',
    ...markOf(row),
  };
}
