import { useAnswerServiceRequestMutation, type ManagedRequestResponse } from '@mirqat/api-client';
import { serviceFields } from '@mirqat/domain';
import { requestStatusNames, RequestSummary } from '@mirqat/showcase';
import {
  FieldRow,
  FormDialog,
  optionsFrom,
  SelectInput,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { priorityNames, text } from './text';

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
  const before = { status: request.status, priority: request.priority, adminResponse: request.adminResponse ?? '' };
  const form = useApiForm({
    draftKey: `request.${request.id}`,
    defaultValues: before,
    async submit(answerServiceRequest) {
      const { status, adminResponse } = await answer({ id: request.id, answerServiceRequest }).unwrap();
      const isTold = status !== request.status || adminResponse !== request.adminResponse;
      toasts.success(t(text.saved), isTold ? t(text.notified) : undefined);
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog form={form} title={t(text.answer)} submitLabel={t(words.save)} onClose={onClose}>
      <RequestSummary request={request} />
      <FieldRow>
        <SelectInput
          control={control}
          name="status"
          field={serviceFields.status}
          options={optionsFrom(requestStatusNames, t)}
        />
        <SelectInput
          control={control}
          name="priority"
          field={serviceFields.priority}
          options={optionsFrom(priorityNames, t)}
        />
      </FieldRow>
      <TextInput control={control} name="adminResponse" field={serviceFields.adminResponse} rows={4} isOptional />
    </FormDialog>
  );
}
