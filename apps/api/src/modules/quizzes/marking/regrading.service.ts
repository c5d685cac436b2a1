import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, JobsService, JobType, Transactional, type Actor } from '../../../platform';
import { GradingService } from './grading.service';
import { QuizRegrade, type SavedQuestion } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { regradedNotification } from '../quizzes.notifications';
import { QuizzesService } from '../quizzes.service';
import type { EarlierKeyResponse, KeyChangeResponse } from './regrading.responses';

const REGRADE_ATTEMPTS = new JobType<{ quizId: number }>('regrade-attempts');
const BATCH_SIZE = 50;

/** A choice is named by its text, because shuffling gives it another index in each attempt. */
function keyOf({ type, options, correctAnswer, acceptedAnswers }: SavedQuestion): string[] {
  return [String(type === 'multiple_choice' ? options[Number(correctAnswer)] : correctAnswer), ...acceptedAnswers];
}

/** The parameter `$1` of `TODAY`. */
const withKeys = (questions: SavedQuestion[]): string =>
  JSON.stringify(questions.filter(({ type }) => type !== 'essay').map((one) => ({ ...one, key: keyOf(one) })));

const TODAY = `jsonb_to_recordset($1) AS today (
  id int, type text, key jsonb, options jsonb, "correctAnswer" jsonb, "acceptedAnswers" jsonb, explanation text)`;
/** `keyOf` the attempt's copy of the question. */
const COPIED_KEY = `(jsonb_build_array(CASE today.type
    WHEN 'multiple_choice' THEN answer.question -> 'options' ->> (answer.question ->> 'correctAnswer')::int
    ELSE answer.question ->> 'correctAnswer' END) || (answer.question -> 'acceptedAnswers'))`;
const KEY_DIFFERS = `answer.question_id = today.id AND NOT (${COPIED_KEY} @> today.key AND ${COPIED_KEY} <@ today.key)`;
const WAS_OFFERED = `(today.type <> 'multiple_choice' OR answer.question -> 'options' @> today.key)`;

/** Brings a mended key to the attempts that were dealt the wrong one. */
@Injectable()
export class RegradingService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REGRADE_ATTEMPTS, ({ quizId }) => this.regradeBatch(quizId));
  }

  /** A right option that was only reworded is no change of key. */
  async listChanges(teacher: Actor, quizId: number): Promise<KeyChangeResponse[]> {
    const { questions } = await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    const running = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    const copies = await this.database.rows<EarlierKeyResponse & { id: number }>(
      `SELECT today.id, answer.question ->> 'question' AS question, ${COPIED_KEY} AS key,
         ${WAS_OFFERED} AS "canRegrade", count(*) AS attempts
       FROM quiz_attempts attempt JOIN quiz_answers answer ON answer.attempt_id = attempt.id JOIN ${TODAY} ON ${KEY_DIFFERS}
       WHERE attempt.quiz_id = $2 AND (${WAS_OFFERED} OR today.options @> ${COPIED_KEY})
       GROUP BY 1, 2, 3, 4 ORDER BY min(attempt.id)`,
      [withKeys(questions), quizId],
    );
    return questions
      .map((saved, index) => ({
        questionId: saved.id,
        number: index + 1,
        question: saved.question,
        type: saved.type,
        key: keyOf(saved),
        earlier: copies.filter(({ id }) => id === saved.id).map(({ id: _id, ...copy }) => copy),
        isRegrading: running?.questions.some(({ id }) => id === saved.id) ?? false,
      }))
      .filter(({ earlier }) => earlier.length > 0);
  }

  /** Joins a regrade that is under way, and starts it again from the first attempt. */
  @Transactional()
  async start(teacher: Actor, quizId: number, questionId: number): Promise<void> {
    await this.database.lock(`regrade:${quizId}`);
    await this.database.rows('SELECT 1 FROM quizzes WHERE id = $1 FOR KEY SHARE', [quizId]);
    const quiz = await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    const question = quiz.questions.find(({ id }) => id === questionId);
    if (!question) throw quizErrors.QUESTION_NOT_IN_QUIZ();
    const running = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    const questions = [...(running?.questions ?? []).filter(({ id }) => id !== questionId), question];
    const { lastAttemptId } = await this.database.row<{ lastAttemptId: number }>(
      'SELECT coalesce(max(id), 0) AS "lastAttemptId" FROM quiz_attempts WHERE quiz_id = $1',
      [quizId],
    );
    await this.database.tx.upsert(QuizRegrade, { quizId, questions, afterAttemptId: 0, lastAttemptId }, ['quizId']);
    await this.jobs.enqueue(REGRADE_ATTEMPTS, { quizId });
  }

  @Transactional()
  private async regradeBatch(quizId: number): Promise<void> {
    await this.database.lock(`regrade:${quizId}`);
    const regrade = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    if (!regrade) return;
    const batch = await this.database.rows<{ id: number }>(
      'SELECT id FROM quiz_attempts WHERE quiz_id = $1 AND id > $2 AND id <= $3 ORDER BY id LIMIT $4 FOR NO KEY UPDATE',
      [quizId, regrade.afterAttemptId, regrade.lastAttemptId, BATCH_SIZE],
    );
    const ids = batch.map(({ id }) => id);
    for (const id of await this.mendKeys(ids, regrade.questions)) await this.regrade(id);
    if (ids.length === 0) {
      await this.database.tx.delete(QuizRegrade, { quizId });
      return;
    }
    await this.database.tx.update(QuizRegrade, { quizId }, { afterAttemptId: Math.max(...ids) });
    await this.jobs.enqueue(REGRADE_ATTEMPTS, { quizId });
  }

  /** Gives the attempts that it changed. The explanation goes with the key; the words and points stay as they were asked. */
  private async mendKeys(attemptIds: number[], questions: SavedQuestion[]): Promise<Set<number>> {
    const mended = await this.database.rows<{ id: number }>(
      `UPDATE quiz_answers answer SET question = answer.question || jsonb_build_object(
         'acceptedAnswers', today."acceptedAnswers", 'explanation', today.explanation,
         'correctAnswer', coalesce(
           (SELECT to_jsonb(place - 1) FROM jsonb_array_elements(answer.question -> 'options') WITH ORDINALITY AS offered (text, place)
            WHERE offered.text = today.key -> 0),
           today."correctAnswer"))
       FROM ${TODAY} WHERE answer.attempt_id = ANY($2) AND ${KEY_DIFFERS} AND ${WAS_OFFERED}
       RETURNING answer.attempt_id AS id`,
      [withKeys(questions), attemptIds],
    );
    return new Set(mended.map(({ id }) => id));
  }

  /** An open attempt is graded by its new key when it is submitted. */
  private async regrade(id: number): Promise<void> {
    const attempt = await this.grading.get(id);
    if (attempt.status === 'open') return;
    const result = await this.grading.grade(attempt);
    if (result.earnedPoints !== attempt.earnedPoints)
      await this.grading.tellStudent(attempt, result, regradedNotification(attempt));
  }
}
