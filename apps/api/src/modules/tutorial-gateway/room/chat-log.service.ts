import { CHAT_HISTORY_LENGTH, fullName, type ChatMessage } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../../platform';
import { LiveMessage } from '../live.entities';
import type { Person } from './member';

function presentChat(stored: Pick<LiveMessage, 'id' | 'content' | 'sentAt' | 'key'> & { user: Person }): ChatMessage {
  const { id, user, content, sentAt, key } = stored;
  const author = { userId: user.id, username: user.username, name: fullName(user) };
  return { id, ...author, message: content, timestamp: sentAt.toISOString(), type: 'text', key };
}

@Injectable()
export class ChatLogService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** Oldest first. */
  async latest(sessionId: number): Promise<ChatMessage[]> {
    const newest = await this.database.kysely
      .selectFrom('liveMessages')
      .innerJoin('users', 'users.id', 'liveMessages.userId')
      .select([
        'liveMessages.id',
        'content',
        'sentAt',
        'key',
        'userId',
        'username',
        'firstName',
        'lastName',
        'avatarUrl',
      ])
      .where('sessionId', '=', sessionId)
      .orderBy('liveMessages.id', 'desc')
      .limit(CHAT_HISTORY_LENGTH)
      .execute();
    return newest.reverse().map((row) => presentChat({ ...row, user: { ...row, id: row.userId } }));
  }

  /** A key that this person has used before gives the message that was stored then. */
  async add(
    sessionId: number,
    user: Person,
    content: string,
    key: string | null,
  ): Promise<{ message: ChatMessage; isNew: boolean }> {
    const sentAt = this.clock.now();
    const added = await this.database.kysely
      .insertInto('liveMessages')
      .values({ sessionId, userId: user.id, key, content, sentAt })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (added) return { message: presentChat({ ...added, user, content, sentAt, key }), isNew: true };
    const stored = await this.database.tx.findOneByOrFail(LiveMessage, { sessionId, userId: user.id, key: key ?? '' });
    return {
      message: presentChat({ id: stored.id, content: stored.content, sentAt: stored.sentAt, user, key }),
      isNew: false,
    };
  }
}
