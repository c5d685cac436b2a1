import { useCancelLiveSessionMutation, type LiveSessionResponse } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { isAhead } from '@mirqat/classroom';
import { isolate } from '@mirqat/domain';
import { ConfirmDialog, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export const isEditable = (session: LiveSessionResponse): boolean =>
  isAhead(session) || (session.status === 'ended' && !session.isAttended);

export const isCancellable = (session: LiveSessionResponse): boolean => isEditable(session) && !session.isAttended;

export function CancelSessionDialog({
  session,
  onClose,
}: {
  session: LiveSessionResponse;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const [toasts, noticeText] = [useToasts(), useNoticeText()];
  const [cancelSession] = useCancelLiveSessionMutation();

  async function cancel(): Promise<void> {
    await cancelSession({ id: session.id }).unwrap();
    toasts.success(t(words.succeeded), t(text.cancelled));
  }

  return (
    <ConfirmDialog
      title={t(text.cancelTitle, { title: isolate(session.title) })}
      consequence={[
        noticeText(text.cancelConsequence, text.cancelUntold),
        ...(session.recordingPartCount > 0 ? [t(text.cancelDeletesRecording)] : []),
      ].join(' ')}
      confirmLabel={t(text.cancel)}
      cancelLabel={t(text.keep)}
      isDestructive
      onConfirm={cancel}
      onClose={onClose}
    />
  );
}
