import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { FormError, SubmitButton } from './form';
import { LeaveGuard, LeaveQuestion } from './leave-guard';
import type { Submission } from './use-api-form';

interface Props {
  form: Submission;
  title: string;
  submitLabel: string;
  /** Shown beside the spinner while the form is being sent. */
  busyLabel?: string;
  /** For a dialog that cancels something, where "Cancel" would read as the action itself. */
  cancelLabel?: string;
  isDestructive?: boolean;
  /** Stands above a refusal that belongs to no field. */
  errorTitle?: string;
  isWide?: boolean;
  isSubmitDisabled?: boolean;
  /** A further button, between Cancel and the one that submits. */
  otherAction?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Render it only while it should be open, so that each opening starts with a fresh form. */
export function FormDialog(props: Props): ReactNode {
  const { form, title, submitLabel, isDestructive, isSubmitDisabled, errorTitle, isWide, onClose, children } = props;
  const { t } = useLocale();
  const [isAsking, setIsAsking] = useState(false);
  function cancel(): void {
    form.giveUp();
    onClose();
  }
  const askFirst = (): void => (form.isAtRisk() ? setIsAsking(true) : cancel());
  return (
    // A stray tap outside must not throw away what was typed.
    <Dialog
      open
      fullWidth
      maxWidth={isWide ? 'md' : 'sm'}
      onClose={(_event, reason) => reason === 'escapeKeyDown' && !form.isSubmitting && askFirst()}
    >
      <Stack component="form" noValidate onSubmit={form.onSubmit} sx={{ minHeight: 0 }}>
        <DialogTitle>{title}</DialogTitle>
        <DialogContent>
          <Stack spacing={2.5}>
            {children}
            <FormError form={form} title={errorTitle} />
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button color="inherit" disabled={form.isSubmitting} onClick={form.isLongWork ? askFirst : cancel}>
            {props.cancelLabel ?? t(words.cancel)}
          </Button>
          {props.otherAction}
          <SubmitButton
            form={form}
            disabled={isSubmitDisabled}
            color={isDestructive ? 'error' : 'primary'}
            loadingPosition={props.busyLabel ? 'start' : 'center'}
          >
            {form.isSubmitting ? (props.busyLabel ?? submitLabel) : submitLabel}
          </SubmitButton>
        </DialogActions>
      </Stack>
      <LeaveGuard form={form} isInDialog />
      {isAsking && <LeaveQuestion onStay={() => setIsAsking(false)} onLeave={cancel} />}
    </Dialog>
  );
}
