import { TEXT_FORMATS, type TextFormat } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { CourseTitleResponse, LessonTitleResponse, presentCourseTitle, presentLessonTitle } from '../courses';
import { PersonResponse, presentPerson } from '../users';
import type { Announcement, DirectMessage, LessonPost } from './messages.entities';

export class MessageResponse {
  @Output() id!: number;
  /** The same for every message of a conversation. */
  @Output() thread!: string;
  @NullableOutput(String) subject!: string | null;
  @Output() content!: string;
  @Output() senderId!: number;
  @Output() sender!: PersonResponse;
  @Output() recipientId!: number;
  @Output() recipient!: PersonResponse;
  @NullableOutput(Number) courseId!: number | null;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @Output() isAnnouncement!: boolean;
  @Output() isFromTeacher!: boolean;
  /** All of the course's staff read the conversation, and any of them may answer. */
  @Output() isShared!: boolean;
  /** By its recipient. */
  @Output() isRead!: boolean;
  @Output() sentAt!: Date;
}

export class AnnouncementResponse {
  @Output() id!: number;
  @Output() course!: CourseTitleResponse;
  /** Null if it went to all the course's students. */
  @NullableOutput(String) intakeName!: string | null;
  @Output() subject!: string;
  @Output() content!: string;
  @Output() sentAt!: Date;
  /** False while copies are still being made. */
  @Output() isDelivered!: boolean;
  @Output() recipients!: number;
  @Output() readers!: number;
}

export class LessonPostResponse {
  @Output() id!: number;
  @Output() author!: PersonResponse;
  @Output() isByTeacher!: boolean;
  @Output() content!: string;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @Output() createdAt!: Date;
}

export class LessonQuestionResponse extends LessonPostResponse {
  @Output() lesson!: LessonTitleResponse;
  @Output() course!: CourseTitleResponse;
  /** It was deleted, and stands with no text or author above the replies that others wrote. */
  @Output() isRemoved!: boolean;
  /** Oldest first. */
  @Output([LessonPostResponse]) replies!: LessonPostResponse[];
  /** Its last post is the teacher's. */
  @Output() isAnswered!: boolean;
  /** Whether the caller may delete any post of it, and not only their own. */
  @Output() canModerate!: boolean;
}

export function presentMessage(message: DirectMessage): MessageResponse {
  const { id, thread, subject, content, courseId, course, sentAt, teacher, student } = message;
  const [sender, recipient] = message.isFromTeacher ? [teacher, student] : [student, teacher];
  return {
    id,
    thread,
    subject,
    content,
    isFromTeacher: message.isFromTeacher,
    isShared: message.isShared,
    senderId: sender.id,
    sender: presentPerson(sender),
    recipientId: recipient.id,
    recipient: presentPerson(recipient),
    courseId,
    course: course && presentCourseTitle(course),
    isAnnouncement: message.announcementId !== null,
    isRead: message.readAt !== null,
    sentAt,
  };
}

export function presentAnnouncement(
  { id, course, intakeName, subject, content, sentAt, deliveredAt }: Announcement,
  { recipients, readers } = { recipients: 0, readers: 0 },
): AnnouncementResponse {
  const isDelivered = deliveredAt !== null;
  return {
    id,
    course: presentCourseTitle(course),
    intakeName,
    subject,
    content,
    sentAt,
    isDelivered,
    recipients,
    readers,
  };
}

export function presentPost({ id, user, isByTeacher, content, format, createdAt }: LessonPost): LessonPostResponse {
  return { id, author: presentPerson(user), isByTeacher, content, format, createdAt };
}

const NOBODY: PersonResponse = { id: 0, firstName: '', lastName: '', profileImageUrl: null };

export function presentQuestion(
  question: LessonPost,
  replies: LessonPost[],
  canModerate: boolean,
): LessonQuestionResponse {
  return {
    ...presentPost(question),
    ...(question.isRemoved && { author: NOBODY }),
    lesson: presentLessonTitle(question.lesson),
    course: presentCourseTitle(question.lesson.course),
    isRemoved: question.isRemoved,
    replies: replies.map(presentPost),
    isAnswered: (replies.at(-1) ?? question).isByTeacher,
    canModerate,
  };
}
