import { useDuplicateCourseMutation, type CourseTitleResponse } from '@mirqat/api-client';
import { FormDialog, isolate, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { text } from './text';
import { coursePath } from './with-course';

const PARTS = [
  { heading: text.copied, parts: text.copiedParts },
  { heading: text.notCopied, parts: text.notCopiedParts },
];

interface Props {
  course: Pick<CourseTitleResponse, 'id' | 'title' | 'titleAr'>;
  onClose: () => void;
}

/** It ends on the copy's details, since the first thing to change is its title. */
export function DuplicateDialog({ course: { id, titleAr, title }, onClose }: Props): ReactNode {
  const { t, pick } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [duplicateCourse] = useDuplicateCourseMutation();
  const form = useApiForm({
    defaultValues: {},
    async submit() {
      const copy = await duplicateCourse({ id }).unwrap();
      toasts.success(t(text.duplicated), t(text.duplicatedNote));
      onClose();
      await navigate(`${coursePath(copy.id)}/edit`);
    },
  });
  return (
    <FormDialog form={form} title={t(text.duplicate)} submitLabel={t(text.makeCopy)} onClose={onClose}>
      <Typography>{t(text.duplicateIntro, { name: isolate(pick(titleAr, title)) })}</Typography>
      {PARTS.map(({ heading, parts }) => (
        <div key={heading.key}>
          <Typography variant="subtitle1" component="h3">
            {t(heading)}
          </Typography>
          <Typography color="textSecondary">{t(parts)}</Typography>
        </div>
      ))}
    </FormDialog>
  );
}
