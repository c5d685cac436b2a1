import { useDeleteMyReviewMutation, useWriteReviewMutation, type ReviewResponse } from '@mirqat/api-client';
import { useSignInIfExpired } from '@mirqat/app-shell';
import { NO_REVISION, reviewFields } from '@mirqat/domain';
import {
  ConfirmDialog,
  FormDialog,
  RatingInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { reviewText as text } from './text';

/** A first review is an edit too: another tab may have written one since this page was opened. */
const UNWRITTEN: Partial<ReviewResponse> & { revision: string } = { revision: NO_REVISION };

interface Props {
  courseId: number;
  review: ReviewResponse | null;
  onClose: () => void;
}

export default function ReviewDialog({ courseId: id, review, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [toasts, signInIfExpired] = [useToasts(), useSignInIfExpired()];
  const [[write], [remove]] = [useWriteReviewMutation(), useDeleteMyReviewMutation()];
  const [isDeleting, setIsDeleting] = useState(false);
  const form = useRecordForm({
    draftKey: `review.${id}`,
    record: review ?? UNWRITTEN,
    valuesOf: (saved) => ({ rating: String(saved?.rating ?? ''), comment: saved?.comment ?? '' }),
    requestOf: ({ rating, comment }) => ({ rating: Number(rating), comment }),
    update: (_changes, _saved, writeReviewRequest) => write({ id, writeReviewRequest }).unwrap().catch(signInIfExpired),
    onSaved() {
      toasts.success(t(text.saved));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(review ? text.edit : text.write)} submitLabel={t(text.publish)} onClose={onClose}>
      <RatingInput control={form.control} name="rating" />
      <TextInput
        control={form.control}
        name="comment"
        field={reviewFields.comment}
        rows={4}
        hint={t(text.isPublic)}
        isOptional
      />
      {review && (
        <Button color="error" size="small" onClick={() => setIsDeleting(true)} sx={{ alignSelf: 'flex-start' }}>
          {t(text.delete)}
        </Button>
      )}
      {isDeleting && (
        <ConfirmDialog
          isDestructive
          title={t(text.delete)}
          consequence={t(text.deleteConsequence)}
          confirmLabel={t(words.delete)}
          onConfirm={() => remove({ id }).unwrap().then(onClose, signInIfExpired)}
          onClose={() => setIsDeleting(false)}
        />
      )}
    </FormDialog>
  );
}
