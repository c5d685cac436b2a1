import { definePhrases } from '@mirqat/domain';
import { Alert, AlertTitle, Box, Button, Stack, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { LeaveGuard } from './leave-guard';
import type { Submission } from './use-api-form';

const text = definePhrases('editConflict', {
  choice: {
    ar: 'اختر لما عدّلتماه معاً. وتبقى بقية تعديلاتك وتعديلاته في الحالتين.',
    en: 'Choose for what you both changed. The rest of both edits is kept either way.',
  },
  takeNewer: { ar: 'خذ الأحدث', en: 'Take the newer one' },
  keepMine: { ar: 'احفظ نسختي مكانه', en: 'Save mine over it' },
});

export function Form({ form, children }: { form: Submission; children: ReactNode }): ReactNode {
  // The browser's own messages would be in its language, not the page's.
  return (
    <Stack component="form" noValidate spacing={2.5} onSubmit={form.onSubmit}>
      {children}
      {form.isLongWork && <LeaveGuard form={form} />}
    </Stack>
  );
}

/** Fields side by side, stacked on a phone. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2.5,
        gridAutoFlow: { sm: 'column' },
        gridAutoColumns: 'minmax(0, 1fr)',
        '&:empty': { display: 'none' },
      }}
    >
      {children}
    </Box>
  );
}

/** In a long dialog on a phone it would appear below what is in view. */
function reveal(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' });
}

export function FormError({ form, title }: { form: Submission; title?: string }): ReactNode {
  const { t } = useLocale();
  const { error, conflict } = form;
  if (!error) return null;
  return (
    <Alert ref={reveal} severity={conflict ? 'warning' : 'error'}>
      {title && <AlertTitle sx={{ fontWeight: 700 }}>{title}</AlertTitle>}
      {error} {conflict && t(text.choice)}
      {conflict && (
        <Stack direction="row" sx={{ mt: 1, flexWrap: 'wrap', gap: 1 }}>
          <Button size="small" variant="outlined" color="inherit" onClick={conflict.takeNewer}>
            {t(text.takeNewer)}
          </Button>
          <Button size="small" variant="outlined" color="inherit" onClick={conflict.keepMine}>
            {t(text.keepMine)}
          </Button>
        </Stack>
      )}
    </Alert>
  );
}

export function SubmitButton({ form, ...props }: { form: Submission } & Omit<ButtonProps, 'form'>): ReactNode {
  return <Button type="submit" variant="contained" loading={form.isSubmitting} {...props} />;
}
