import { BLANK_IDENTITY, IdentityInputs } from '@mirqat/account';
import { useRequestPayoutMutation, useSetBankAccountMutation, type BankAccountResponse } from '@mirqat/api-client';
import { billingFields, ibanField } from '@mirqat/domain';
import { FormDialog, TextInput, useApiForm, useLocale, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function BankAccountDialog({
  account,
  onClose,
}: {
  account: BankAccountResponse | null;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const [save] = useSetBankAccountMutation();
  const form = useApiForm({
    defaultValues: { iban: '', holderName: account?.holderName ?? '', ...BLANK_IDENTITY },
    submit: (setBankAccountRequest) => save({ setBankAccountRequest }).unwrap().then(onClose),
  });
  return (
    <FormDialog form={form} title={t(text.account)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput
        control={form.control}
        name="iban"
        field={ibanField}
        hint={account ? t(text.accountHint) : undefined}
        isLtr
      />
      <TextInput control={form.control} name="holderName" field={billingFields.accountHolder} />
      <IdentityInputs control={form.control} />
    </FormDialog>
  );
}

export function RequestDialog({ payable, onClose }: { payable: number; onClose: () => void }): ReactNode {
  const { t, format } = useLocale();
  const [request] = useRequestPayoutMutation();
  const form = useApiForm({
    defaultValues: { amount: payable.toFixed(2) },
    submit: (requestPayoutRequest) => request({ requestPayoutRequest }).unwrap().then(onClose),
  });
  return (
    <FormDialog form={form} title={t(text.request)} submitLabel={t(text.send)} onClose={onClose}>
      <TextInput
        control={form.control}
        name="amount"
        field={billingFields.amount}
        inputMode="decimal"
        endAdornment={format.currencySign}
        hint={t(text.requestHint, { amount: format.money(payable) })}
        isLtr
      />
    </FormDialog>
  );
}
