import { ConfirmDialog, useLocale, words } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { CourseFormState } from '../courses/use-course-form';
import { FormNotices } from '../forms/form-footer';
import { StickyBar } from '../forms/sticky-bar';
import { FORM_ID } from './form-pages';
import { text } from './text';

export function SaveBar({ form }: { form: CourseFormState }): ReactNode {
  const { t } = useLocale();
  const [isDiscarding, setIsDiscarding] = useState(false);
  function discard(): Promise<void> {
    form.methods.reset();
    form.clearError();
    return Promise.resolve();
  }
  return (
    <StickyBar>
      <FormNotices form={form} />
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
        <Button
          type="submit"
          form={FORM_ID}
          variant="contained"
          color="secondary"
          loading={form.isSubmitting}
          disabled={form.isUploading}
        >
          {t(words.save)}
        </Button>
        <Typography aria-live="polite" variant="body2" color="textSecondary" sx={{ flex: 1, px: 0.5 }}>
          {t(form.hasChanges ? text.unsaved : text.allSaved)}
        </Typography>
        {form.hasChanges && (
          <Button
            color="inherit"
            disabled={form.isSubmitting || form.isUploading}
            onClick={() => setIsDiscarding(true)}
          >
            {t(text.discard)}
          </Button>
        )}
      </Stack>
      {isDiscarding && (
        <ConfirmDialog
          isDestructive
          title={t(text.discardTitle)}
          consequence={t(text.discardWarning)}
          confirmLabel={t(text.discardTitle)}
          onConfirm={discard}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </StickyBar>
  );
}
