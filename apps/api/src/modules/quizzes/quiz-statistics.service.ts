import { QUESTION_TYPES, type QuestionType } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ChoiceOutput, DatabaseService, NullableOutput, Output, type Actor } from '../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../courses';
import { GradingService } from './marking/grading.service';
import type { SavedQuestion } from './quizzes.entities';
import { QuizzesService } from './quizzes.service';

class AnswerCountResponse {
  /** An option's text, `1` or `0` for true or false, or a short answer as it was typed. */
  @Output() answer!: string;
  @Output() count!: number;
  /** Whether it earned all the points. */
  @Output() isCorrect!: boolean;
}

class QuestionStatisticsResponse {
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

type QuizTotals = Pick<QuizStatisticsResponse, 'attempts' | 'students' | 'averageScore' | 'passRate'>;
type QuestionTotals = Pick<QuestionStatisticsResponse, 'id' | 'asked' | 'skipped' | 'averageScore'>;

const ANSWERS_SHOWN = 10;
const SUBMITTED_ANSWERS = `quiz_answers answer JOIN quiz_attempts attempt
  ON attempt.id = answer.attempt_id AND attempt.quiz_id = $1 AND attempt.status <> 'open'`;

/** How a quiz and each of its present questions have done. */
@Injectable()
export class QuizStatisticsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
  ) {}

  async of(teacher: Actor, quizId: number): Promise<QuizStatisticsResponse> {
    const { title, course, deletedAt, questions } = await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    await this.grading.closeOverdue({ quizId });
    const overall = await this.database.row<QuizTotals>(
      `SELECT count(*) AS attempts, count(DISTINCT user_id) AS students,
         round(avg(100.0 * earned_points::numeric / total_points) FILTER (WHERE status = 'graded'), 1)::float8 AS "averageScore",
         round(100.0 * count(DISTINCT user_id) FILTER (WHERE passed)
           / nullif(count(DISTINCT user_id) FILTER (WHERE status = 'graded'), 0), 1)::float8 AS "passRate"
       FROM quiz_attempts WHERE quiz_id = $1 AND status <> 'open'`,
      [quizId],
    );
    return {
      title,
      course: presentCourseTitle(course),
      deletedAt,
      ...overall,
      questions: await this.ofQuestions(quizId, questions),
    };
  }

  private async ofQuestions(quizId: number, questions: SavedQuestion[]): Promise<QuestionStatisticsResponse[]> {
    const totals = await this.database.rows<QuestionTotals>(
      `SELECT question_id AS id, count(*) AS asked, count(*) FILTER (WHERE choice IS NULL AND text IS NULL) AS skipped,
         round(avg(100.0 * answer.earned_points::numeric / (question ->> 'points')::int), 1)::float8 AS "averageScore"
       FROM ${SUBMITTED_ANSWERS} GROUP BY question_id`,
      [quizId],
    );
    // By an option's text, because shuffling gives it another index in each attempt.
    const given = await this.database.rows<AnswerCountResponse & { id: number }>(
      `SELECT id, answer, "isCorrect", count FROM (
         SELECT question_id AS id, coalesce(question -> 'options' ->> choice, choice::text, text) AS answer,
           answer.earned_points = (question ->> 'points')::int AS "isCorrect", count(*),
           row_number() OVER (PARTITION BY question_id ORDER BY count(*) DESC, min(answer.id)) AS place
         FROM ${SUBMITTED_ANSWERS}
         WHERE question ->> 'type' <> 'essay' AND (choice IS NOT NULL OR text IS NOT NULL) GROUP BY 1, 2, 3
       ) AS counted WHERE place <= $2 ORDER BY place`,
      [quizId, ANSWERS_SHOWN],
    );
    return questions.map(({ id, question, type, points }) => ({
      ...(totals.find((row) => row.id === id) ?? { id, asked: 0, skipped: 0, averageScore: null }),
      question,
      type,
      points,
      answers: given.filter((row) => row.id === id).map(({ id: _id, ...answer }) => answer),
    }));
  }
}
