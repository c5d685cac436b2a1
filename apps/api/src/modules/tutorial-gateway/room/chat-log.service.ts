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
    const newest = await this.database.tx
      .createQueryBuilder(LiveMessage, 'message')
      .innerJoinAndSelect('message.user', 'user')
      .where({ sessionId })
      .orderBy('message.id', 'DESC')
      .limit(CHAT_HISTORY_LENGTH)
      .getMany();
    return newest.reverse().map(presentChat);
  }

  /** A key that this person has used before gives the message that was stored then. */
  async add(
    sessionId: number,
    user: Person,
    content: string,
    key: string | null,
  ): Promise<{ message: ChatMessage; isNew: boolean }> {
    const sentAt = this.clock.now();
    const [added] = await this.database.rows<{ id: number }>(
      `INSERT INTO live_messages (session_id, user_id, key, content, sent_at) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT DO NOTHING RETURNING id`,
      [sessionId, user.id, key, content, sentAt],
    );
    if (added) return { message: presentChat({ ...added, user, content, sentAt, key }), isNew: true };
    const stored = await this.database.tx.findOneByOrFail(LiveMessage, { sessionId, userId: user.id, key: key ?? '' });
    return {
      message: presentChat({ id: stored.id, content: stored.content, sentAt: stored.sentAt, user, key }),
      isNew: false,
    };
  }
}
