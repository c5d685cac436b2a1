import {
  ATTEMPT_STATUSES,
  KEY_POLICIES,
  MIN_SKILL_ANSWERS,
  QUESTION_TYPES,
  roundPoints,
  TEXT_FORMATS,
  totalPoints,
  type KeyPolicy,
  type TextFormat,
  quizScore,
  type Answer,
  type AttemptStatus,
  type QuestionType,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf, SECOND_MS } from '../../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../../courses';
import { PersonResponse, presentPerson } from '../../users';
import { answerOf, type QuizAnswer, type QuizAttempt } from '../quizzes.entities';
import { AnswerOutput, QuizSectionResponse } from '../quizzes.responses';
import { sectionAt, sectionEnd } from './timetable';

class AnswerReviewResponse {
  /** The id by which a teacher marks it. */
  @Output() answerId!: number;
  @AnswerOutput() correctAnswer!: Answer | null;
  @Output([String]) acceptedAnswers!: string[];
  @NullableOutput(Number) tolerance!: number | null;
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
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) passage!: string | null;
  @Output([String]) options!: string[];
  @Output([String]) prompts!: string[];
  @Output() section!: number;
  /** Its place in the attempt, from 1. */
  @Output() number!: number;
  @Output() isFlagged!: boolean;
  @Output() points!: number;
  @AnswerOutput() answer!: Answer | null;
  /** Null while an open attempt of the student's could gain by it, and while the teacher shows only the score. */
  @NullableOutput(AnswerReviewResponse) review!: AnswerReviewResponse | null;
}

class SkillScoreResponse {
  @Output() skill!: string;
  @Output() earnedPoints!: number;
  @Output() totalPoints!: number;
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
  /** Empty for a quiz that is sat in one piece. */
  @Output([QuizSectionResponse]) sections!: QuizSectionResponse[];
  /** The index of the section that is being sat. */
  @Output() section!: number;
  @Output() sectionSecondsLeft!: number;
  /** There are no correct answers or explanations yet. `keysShown` and `keysOn` say until when. */
  @Output() isKeyHeld!: boolean;
  @ChoiceOutput(KEY_POLICIES) keysShown!: KeyPolicy;
  @NullableOutput(String) keysOn!: string | null;
  /** While it is open, its student gets only those of the section that is being sat. */
  @Output([AttemptQuestionResponse]) questions!: AttemptQuestionResponse[];
  /** Empty until it is submitted. It leaves out questions with no skill, essays that wait, and small skills with hidden marks. */
  @Output([SkillScoreResponse]) skills!: SkillScoreResponse[];
}

export class EssayResponse {
  @Output() id!: number;
  @Output() attempt!: AttemptSummaryResponse;
  @Output() quizTitle!: string;
  @Output() course!: CourseTitleResponse;
  @Output() question!: string;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) passage!: string | null;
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
  /** What shows beside the answers that were given. With `score`, only the teacher's own marks and feedback do. */
  shows: 'nothing' | 'score' | 'marks' | 'key';
  /** The bank's questions that get no review, whatever `shows` says. */
  withheld?: Set<number | null>;
  /** A teacher reads all the sections of an open attempt. */
  hasAllSections?: boolean;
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

const NO_KEY = { correctAnswer: null, acceptedAnswers: [], tolerance: null, explanation: null };

function reviewOf(row: QuizAnswer, { shows, withheld }: AttemptPaper): AnswerReviewResponse | null {
  const { id: answerId, isMarkedByTeacher, feedback } = row;
  const { type, correctAnswer, acceptedAnswers, tolerance, explanation } = row.question;
  if (shows === 'nothing' || withheld?.has(row.bankQuestionId)) return null;
  if (shows === 'score' && type !== 'essay' && !isMarkedByTeacher && feedback === null) return null;
  const key = shows === 'key' ? { correctAnswer, acceptedAnswers, tolerance, explanation } : NO_KEY;
  return { answerId, ...key, ...markOf(row), isMarkedByTeacher };
}

function presentQuestion(row: QuizAnswer, paper: AttemptPaper): AttemptQuestionResponse {
  const { question, type, format, passage, options, prompts, points } = row.question;
  return {
    ...{ id: row.questionId, question, type, format, passage, options, prompts, points },
    ...{ section: row.section, number: row.position + 1, isFlagged: row.isFlagged },
    answer: answerOf(row),
    review: reviewOf(row, paper),
  };
}

/** The score of a skill with few questions would tell their marks, so it shows only where they do. */
function presentSkills(paper: AttemptPaper): SkillScoreResponse[] {
  const marked = paper.answers.filter(({ earnedPoints }) => earnedPoints !== null);
  return [...new Set(marked.flatMap(({ question }) => question.skill ?? []))].flatMap((skill) => {
    const own = marked.filter(({ question }) => question.skill === skill);
    if (own.length < MIN_SKILL_ANSWERS && own.some((row) => reviewOf(row, paper) === null)) return [];
    return {
      skill,
      earnedPoints: roundPoints(own.reduce((total, { earnedPoints }) => total + (earnedPoints ?? 0), 0)),
      totalPoints: totalPoints(own.map(({ question }) => question)),
    };
  });
}

export function presentAttempt(paper: AttemptPaper): AttemptResponse {
  const { attempt, answers, shows, hasAllSections = false, now } = paper;
  const { courseId, title, deletedAt, keysShown, keysOn } = attempt.quiz;
  const isOpen = attempt.status === 'open';
  const section = sectionAt(attempt, now);
  const secondsUntil = (end: number): number => (isOpen ? Math.max(0, end - now.getTime()) / SECOND_MS : 0);
  return {
    ...presentAttemptSummary(attempt),
    ...{ courseId, title, keysShown, keysOn, section },
    isQuizDeleted: deletedAt !== null,
    secondsLeft: secondsUntil(attempt.deadline.getTime()),
    sections: attempt.sections.map((one, index) => ({
      title: one.title,
      timeLimit: one.timeLimit,
      questionCount: answers.filter((row) => row.section === index).length,
    })),
    sectionSecondsLeft: secondsUntil(sectionEnd(attempt, section)),
    isKeyHeld: shows === 'marks' || shows === 'score',
    questions: answers
      .filter((row) => !isOpen || hasAllSections || row.section === section)
      .map((row) => presentQuestion(row, paper)),
    skills: shows === 'nothing' ? [] : presentSkills(paper),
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
    format: question.format,
    passage: question.passage,
    explanation: question.explanation,
    points: question.points,
    answer: text ?? '',
    ...markOf(row),
  };
}
