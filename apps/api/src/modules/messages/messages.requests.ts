import {
  intakeFields,
  booleanRule,
  choiceRule,
  messageFields,
  postFields,
  textFormatField,
  type NO_COURSE,
  type TextFormat,
} from '@mirqat/domain';
import { Input, listLabels, PageQuery, SearchQuery } from '../../platform';

const flag = { label: listLabels.status, rule: booleanRule };

export class WriteMessageRequest {
  @Input(messageFields.subject, 'clearable') subject?: string | null;
  @Input(messageFields.content) content!: string;
}

export class SendMessageRequest extends WriteMessageRequest {
  @Input(messageFields.recipient) recipientId!: number;
  @Input(messageFields.courseOrNone, 'clearable') courseId?: number | typeof NO_COURSE | null;
}

export class MessageReplyRequest {
  @Input(messageFields.reply) content!: string;
}

export class MessageListQuery extends PageQuery {
  /** Lists only the latest message of each conversation. */
  @Input(flag, 'optional') latest?: boolean;
  /** Lists only what the caller has received and not read. */
  @Input(flag, 'optional') unread?: boolean;
}

export class TeacherMessageListQuery extends SearchQuery {
  @Input(flag, 'optional') latest?: boolean;
  @Input(flag, 'optional') unread?: boolean;
  @Input(messageFields.course, 'optional') courseId?: number;
}

export class RecipientListQuery extends SearchQuery {
  @Input(messageFields.course, 'optional') courseId?: number;
}

export class AnnounceRequest {
  @Input(messageFields.course) courseId!: number;
  /** Empty for all the course's students. */
  @Input(intakeFields.id, 'clearable') intakeId?: number | null;
  @Input(messageFields.subject) subject!: string;
  @Input(messageFields.announcement) content!: string;
}

export class AskQuestionRequest {
  @Input(postFields.question) content!: string;
  @Input(textFormatField, 'optional') format?: TextFormat;
}

export class PostReplyRequest {
  @Input(postFields.reply) content!: string;
  @Input(textFormatField, 'optional') format?: TextFormat;
}

export class TeacherQuestionListQuery extends PageQuery {
  @Input({ label: listLabels.status, rule: choiceRule(['unanswered', 'answered'] as const) }, 'optional')
  status?: 'unanswered' | 'answered';
  @Input(messageFields.course, 'optional') courseId?: number;
}
