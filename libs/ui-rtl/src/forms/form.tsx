import { Alert, AlertTitle, Box, Button, Stack, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { Submission } from './use-api-form';

export function Form({ form, children }: { form: Submission; children: ReactNode }): ReactNode {
  // The browser's own messages would be in its language, not the page's.
  return (
    <Stack component="form" noValidate spacing={2.5} onSubmit={form.onSubmit}>
      {children}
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
  if (!form.error) return null;
  return (
    <Alert ref={reveal} severity="error">
      {title && <AlertTitle sx={{ fontWeight: 700 }}>{title}</AlertTitle>}
      {form.error}
    </Alert>
  );
}

export function SubmitButton({ form, ...props }: { form: Submission } & Omit<ButtonProps, 'form'>): ReactNode {
  return <Button type="submit" variant="contained" loading={form.isSubmitting} {...props} />;
}
