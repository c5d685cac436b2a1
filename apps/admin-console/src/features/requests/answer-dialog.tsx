import { useAnswerServiceRequestMutation, type ManagedRequestResponse } from '@mirqat/api-client';
import { fullName, isolate, serviceFields } from '@mirqat/domain';
import { RequestSummary } from '@mirqat/showcase';
import {
  FormDialog,
  optionsFrom,
  SelectInput,
  TextInput,
  useApiForm,
  useLocale,
  UserParagraphs,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { priorityNames, text } from './text';

const MOVES = [
  { status: 'in_progress', label: text.accept, color: 'primary' },
  { status: 'completed', label: text.complete, color: 'success' },
  { status: 'cancelled', label: text.reject, color: 'error' },
] as const;

/** A move is chosen and then saved, so that its effect on money is read first. */
export function AnswerDialog({
  request,
  onClose,
}: {
  request: ManagedRequestResponse;
  onClose: () => void;
}): ReactNode {
  const { t, format } = useLocale();
  const toasts = useToasts();
  const [answer] = useAnswerServiceRequestMutation();
  const { id, priority, quote, assignee } = request;
  const form = useApiForm({
    draftKey: `request.${id}`,
    defaultValues: { status: request.status, priority, adminResponse: request.adminResponse ?? '' },
    async submit({ status: chosen, ...changes }) {
      // An untouched status is left out: the student may have paid or cancelled since this opened.
      const answerServiceRequest = {
        ...changes,
        status: form.methods.getFieldState('status').isDirty ? chosen : undefined,
      };
      const { status, adminResponse } = await answer({ id, answerServiceRequest }).unwrap();
      const isTold = status !== request.status || adminResponse !== request.adminResponse;
      toasts.success(t(text.saved), isTold ? t(text.notified) : undefined);
      onClose();
    },
  });
  const { control, methods } = form;
  const chosen = useWatch({ control, name: 'status' });
  const paid = quote?.status === 'paid' && chosen !== request.status ? format.money(quote.amount) : null;
  return (
    <FormDialog
      form={form}
      title={t(text.answer)}
      submitLabel={t(words.save)}
      errorTitle={t(text.failed)}
      onClose={onClose}
    >
      <RequestSummary request={request} />
      <div>
        <UserParagraphs variant="body2">{request.description}</UserParagraphs>
      </div>
      <TextInput control={control} name="adminResponse" field={serviceFields.adminResponse} rows={3} isOptional />
      <SelectInput
        control={control}
        name="priority"
        field={serviceFields.priority}
        options={optionsFrom(priorityNames, t)}
      />
      <Stack direction="row" spacing={1} role="group" aria-label={t(serviceFields.status.label)}>
        {MOVES.map(({ status, label, color }) => (
          <Button
            key={status}
            fullWidth
            color={color}
            variant={chosen === status ? 'contained' : 'outlined'}
            aria-pressed={chosen === status}
            onClick={() =>
              methods.setValue('status', chosen === status ? request.status : status, { shouldDirty: true })
            }
          >
            {t(label)}
          </Button>
        ))}
      </Stack>
      {paid && chosen === 'cancelled' && (
        <Alert severity="warning" role="note">
          {t(text.cancelRefunds, { amount: paid })}
        </Alert>
      )}
      {paid && chosen === 'completed' && assignee && (
        <Alert severity="info" role="note">
          {t(text.completePays, { name: isolate(fullName(assignee)) })}
        </Alert>
      )}
    </FormDialog>
  );
}
