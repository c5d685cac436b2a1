import type { MessageResponse } from '@mirqat/api-client';

/** Whether the reader's side wrote it. In a shared conversation, that is any of the course's staff. */
export function isFromOwnSide(message: MessageResponse, readerId: number | undefined): boolean {
  const { senderId, recipientId, isShared, isFromTeacher } = message;
  return senderId === readerId || (isShared && isFromTeacher && recipientId !== readerId);
}
