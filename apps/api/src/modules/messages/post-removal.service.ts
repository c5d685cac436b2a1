import { Injectable } from '@nestjs/common';
import { DatabaseService, Transactional } from '../../platform';
import { LessonPost } from './messages.entities';

/** Deletes posts under lessons without taking anybody else's words with them. */
@Injectable()
export class PostRemovalService {
  constructor(private readonly database: DatabaseService) {}

  /** A question that others have replied to is emptied, and goes with the last of their replies. */
  @Transactional()
  async remove(ids: number[]): Promise<void> {
    // A reply takes the same lock, so none arrives under a question that is about to go.
    const threads = await this.database.rows<{ id: number }>(
      `SELECT id FROM lesson_posts WHERE id IN (SELECT coalesce(question_id, id) FROM lesson_posts WHERE id = ANY($1))
       ORDER BY id FOR UPDATE`,
      [ids],
    );
    await this.database.rows('DELETE FROM lesson_posts WHERE id = ANY($1) AND question_id IS NOT NULL', [ids]);
    await this.database.rows(`UPDATE lesson_posts SET content = '', is_removed = true WHERE id = ANY($1)`, [ids]);
    await this.database.rows(
      `WITH bare AS (
         SELECT id FROM lesson_posts question WHERE id = ANY($1) AND is_removed AND NOT EXISTS (
           SELECT 1 FROM lesson_posts reply WHERE reply.question_id = question.id AND reply.user_id <> question.user_id))
       DELETE FROM lesson_posts WHERE id IN (SELECT id FROM bare) OR question_id IN (SELECT id FROM bare)`,
      [threads.map(({ id }) => id)],
    );
  }

  async removeAllBy(userId: number): Promise<void> {
    const posts = await this.database.tx.find(LessonPost, { select: { id: true }, where: { userId } });
    await this.remove(posts.map(({ id }) => id));
  }
}
