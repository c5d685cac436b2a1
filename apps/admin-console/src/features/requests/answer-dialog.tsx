import {
  useAnswerServiceRequestMutation,
  type AnswerServiceRequest,
  type ManagedRequestResponse,
} from '@mirqat/api-client';
import { serviceFields, type Phrase, type RequestPriority, type RequestStatus } from '@mirqat/domain';
import { RequestSummary, useSeen } from '@mirqat/service-requests';
import {
  fallbacks,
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
import { Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { MoveNotice } from './move-notice';
import { priorityNames, text } from './text';

interface Move {
  status: RequestStatus;
  label: Phrase;
  color: 'primary' | 'success' | 'error';
}

/** Work that was paid for is no longer there to be rejected. */
function cancelLabelOf({ quote, refundedAmount }: ManagedRequestResponse): Phrase {
  if (refundedAmount > 0) return text.cancelWork;
  return quote?.status === 'paid' ? text.cancelAndRefund : text.reject;
}

const movesOf = (request: ManagedRequestResponse): Move[] => [
  { status: 'in_progress', label: text.accept, color: 'primary' },
  { status: 'completed', label: text.complete, color: 'success' },
  { status: 'cancelled', label: cancelLabelOf(request), color: 'error' },
];

interface Values {
  /** Empty until a move is chosen. */
  status: RequestStatus | '';
  priority: RequestPriority;
  adminResponse: string;
}

const expectationOf = ({ status, quote, refundedAmount }: ManagedRequestResponse): AnswerServiceRequest => ({
  expectedStatus: status,
  expectedQuoteStatus: quote?.status ?? null,
  expectedRefundedAmount: refundedAmount,
});

/** A move is chosen and then saved, so that its effect on money is read first. */
export function AnswerDialog({
  request,
  onClose,
}: {
  request: ManagedRequestResponse;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [answer] = useAnswerServiceRequestMutation();
  const asSeen = useSeen(request);
  const { id } = request;
  const [opened] = useState<Values>({
    status: '',
    priority: request.priority,
    adminResponse: request.adminResponse ?? '',
  });
  // Only these are sent or kept in a draft: someone else may have changed the rest since this opened.
  const changesIn = ({ status, priority, adminResponse }: Values): AnswerServiceRequest => ({
    ...(status && { status }),
    ...(priority !== opened.priority && { priority }),
    ...(adminResponse !== opened.adminResponse && { adminResponse }),
  });
  const form = useApiForm({
    draftKey: `request.${id}`,
    draftOf: changesIn,
    fallback: fallbacks.update,
    defaultValues: opened,
    async submit(values) {
      const { isStudentNotified } = await asSeen((seen) =>
        answer({
          id,
          answerServiceRequest: {
            ...changesIn(values),
            ...(values.status && expectationOf(seen)),
            ...('adminResponse' in changesIn(values) && { expectedAdminResponse: seen.adminResponse }),
          },
        }).unwrap(),
      );
      toasts.success(t(text.saved), t(isStudentNotified ? text.notified : text.untold));
      onClose();
    },
  });
  const { control, methods } = form;
  const move = useWatch({ control, name: 'status' });
  const chosen = move || request.status;
  return (
    <FormDialog
      form={form}
      title={t(text.answer)}
      submitLabel={t(words.save)}
      busyLabel={t(text.updating)}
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
        {movesOf(request).map(({ status, label, color }) => (
          <Button
            key={status}
            fullWidth
            color={color}
            variant={chosen === status ? 'contained' : 'outlined'}
            aria-pressed={chosen === status}
            onClick={() =>
              methods.setValue('status', status === move || status === request.status ? '' : status, {
                shouldDirty: true,
              })
            }
          >
            {t(label)}
          </Button>
        ))}
      </Stack>
      <MoveNotice request={request} status={chosen} />
    </FormDialog>
  );
}
