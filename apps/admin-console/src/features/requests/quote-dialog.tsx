import { useQuoteServiceRequestMutation, type ManagedRequestResponse } from '@mirqat/api-client';
import { serviceFields } from '@mirqat/domain';
import { FieldRow, FormDialog, TextInput, useApiForm, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function QuoteDialog({ request, onClose }: { request: ManagedRequestResponse; onClose: () => void }): ReactNode {
  const { t, format } = useLocale();
  const [send] = useQuoteServiceRequestMutation();
  const { id, quote, budget, deadline } = request;
  const form = useApiForm({
    draftKey: `quote.${id}`,
    defaultValues: { amount: String(quote?.amount ?? budget), deliveryDate: quote?.deliveryDate ?? deadline, note: '' },
    submit: (quoteRequest) => send({ id, quoteRequest }).unwrap().then(onClose),
  });
  const { control } = form;
  return (
    <FormDialog
      form={form}
      title={t(quote ? text.requote : text.quote)}
      submitLabel={t(text.sendQuote)}
      onClose={onClose}
    >
      <FieldRow>
        <TextInput
          control={control}
          name="amount"
          field={serviceFields.amount}
          inputMode="decimal"
          hint={t(text.withVat)}
          endAdornment={format.currencySign}
        />
        <TextInput control={control} name="deliveryDate" field={serviceFields.deadline} type="date" isLtr />
      </FieldRow>
      <TextInput control={control} name="note" field={serviceFields.body} rows={3} isOptional />
    </FormDialog>
  );
}
