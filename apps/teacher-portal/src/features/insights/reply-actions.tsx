import { useDeleteReviewReplyMutation, useReplyToReviewMutation, type ReviewResponse } from '@mirqat/api-client';
import { reviewFields } from '@mirqat/domain';
import { ConfirmDialog, FormDialog, TextInput, useLocale, useRecordForm, UserParagraphs, words } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function ReplyDialog({ review, onClose }: { review: ReviewResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [reply] = useReplyToReviewMutation();
  const form = useRecordForm({
    draftKey: `reply.${review.id}`,
    record: review,
    valuesOf: (saved) => ({ reply: saved?.reply ?? '' }),
    requestOf: (values) => values,
    update: (_changes, { id }, replyToReviewRequest) => reply({ id, replyToReviewRequest }).unwrap(),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t(text.replyTitle)} submitLabel={t(text.publishReply)} onClose={onClose}>
      {review.comment && (
        <div>
          <UserParagraphs color="textSecondary">{review.comment}</UserParagraphs>
        </div>
      )}
      <TextInput control={form.control} name="reply" field={reviewFields.reply} rows={4} hint={t(text.replyIsPublic)} />
    </FormDialog>
  );
}

export function ReplyActions({ review }: { review: ReviewResponse }): ReactNode {
  const { t } = useLocale();
  const [remove] = useDeleteReviewReplyMutation();
  const [open, setOpen] = useState<'reply' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button size="small" variant={review.reply ? 'text' : 'outlined'} onClick={() => setOpen('reply')}>
        {t(review.reply ? text.editReply : text.reply)}
      </Button>
      {review.reply && (
        <Button size="small" color="error" onClick={() => setOpen('delete')}>
          {t(text.deleteReply)}
        </Button>
      )}
      {open === 'reply' && <ReplyDialog review={review} onClose={close} />}
      {open === 'delete' && (
        <ConfirmDialog
          isDestructive
          title={t(text.deleteReply)}
          consequence={t(text.deleteReplyConsequence)}
          confirmLabel={t(words.delete)}
          onConfirm={() => remove({ id: review.id }).unwrap()}
          onClose={close}
        />
      )}
    </>
  );
}
