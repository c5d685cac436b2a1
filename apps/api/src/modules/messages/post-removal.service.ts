import { Injectable } from '@nestjs/common';
import { DatabaseService, isAmong, Transactional } from '../../platform';
import { PicturesService } from '../media';
import { LessonPost } from './messages.entities';

/** Deletes posts under lessons without taking anybody else's words with them. */
@Injectable()
export class PostRemovalService {
  constructor(
    private readonly database: DatabaseService,
    private readonly pictures: PicturesService,
  ) {}

  /** A question that others have replied to is emptied, and goes with the last of their replies. */
  @Transactional()
  async remove(ids: number[]): Promise<void> {
    const { kysely } = this.database;
    const threadIds = kysely
      .selectFrom('lessonPosts')
      .select((eb) => eb.fn.coalesce('questionId', 'id').as('id'))
      .where((eb) => isAmong(eb.ref('id'), ids));
    // A reply takes the same lock, so none arrives under a question that is about to go.
    const questions = await kysely
      .selectFrom('lessonPosts')
      .select('id')
      .where('id', 'in', threadIds)
      .orderBy('id')
      .forUpdate()
      .execute();
    await kysely
      .deleteFrom('lessonPosts')
      .where((eb) => isAmong(eb.ref('id'), ids))
      .where('questionId', 'is not', null)
      .execute();
    await kysely
      .updateTable('lessonPosts')
      .set({ content: '', isRemoved: true })
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
    const abandonedIds = await this.deleteAbandoned(questions.map(({ id }) => id));
    await this.pictures.erase('post_picture', [...ids, ...abandonedIds]);
  }

  async removeAllBy(userId: number): Promise<void> {
    const posts = await this.database.tx.find(LessonPost, { select: { id: true }, where: { userId } });
    await this.remove(posts.map(({ id }) => id));
  }

  /** Deletes those of the questions that are emptied and have no reply by anyone else, with their askers' own replies. Gives their ids. */
  private async deleteAbandoned(questionIds: number[]): Promise<number[]> {
    const { kysely } = this.database;
    const abandoned = await kysely
      .selectFrom('lessonPosts as question')
      .leftJoin('lessonPosts as reply', (join) =>
        join.onRef('reply.questionId', '=', 'question.id').onRef('reply.userId', '<>', 'question.userId'),
      )
      .select('question.id')
      .where((eb) => isAmong(eb.ref('question.id'), questionIds))
      .where('question.isRemoved', '=', true)
      .where('reply.id', 'is', null)
      .execute();
    const ids = abandoned.map(({ id }) => id);
    const deleted = await kysely
      .deleteFrom('lessonPosts')
      .where((eb) => eb.or([isAmong(eb.ref('id'), ids), isAmong(eb.ref('questionId'), ids)]))
      .returning('id')
      .execute();
    return deleted.map(({ id }) => id);
  }
}
