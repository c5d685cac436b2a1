import { useDeleteMyReviewMutation, useWriteReviewMutation, type ReviewResponse } from '@mirqat/api-client';
import { useSignInIfExpired } from '@mirqat/app-shell';
import { reviewFields } from '@mirqat/domain';
import {
  ConfirmDialog,
  FormDialog,
  RatingInput,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { reviewText as text } from './text';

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
  const form = useApiForm({
    draftKey: `review.${id}`,
    defaultValues: { rating: String(review?.rating ?? ''), comment: review?.comment ?? '' },
    async submit({ rating, comment }) {
      await write({ id, writeReviewRequest: { rating: Number(rating), comment } })
        .unwrap()
        .catch(signInIfExpired);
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
