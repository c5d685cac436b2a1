import { useOrderServiceMutation, type ServiceTypeResponse } from '@mirqat/api-client';
import { useAskToSignIn, useCurrentUser, useSite } from '@mirqat/app-shell';
import { dayIn, LEAST_BUDGET, serviceFields } from '@mirqat/domain';
import { AttachmentPicker, urlsOf, type Attachment } from '@mirqat/service-requests';
import {
  asFailure,
  FieldRow,
  FormDialog,
  SelectInput,
  TextInput,
  TextLink,
  useApiForm,
  useLocale,
  useToasts,
} from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

interface Props {
  services: ServiceTypeResponse[];
  chosenId: number;
  onClose: () => void;
}

/** A visitor may fill it in. Sending then leads through the sign-in page and back, with what they typed. */
export default function OrderDialog({ services, chosenId, onClose }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const [toasts, askToSignIn, { timezone }] = [useToasts(), useAskToSignIn(), useSite()];
  const { user } = useCurrentUser();
  const [order] = useOrderServiceMutation();
  const [today] = useState(() => dayIn(timezone, new Date()));
  const form = useApiForm({
    draftKey: `service-order.${chosenId}`,
    survivesReload: true,
    defaultValues: {
      serviceTypeId: String(chosenId),
      title: '',
      description: '',
      budget: '',
      deadline: '',
      attachments: [] as Attachment[],
    },
    async submit(values) {
      try {
        await order({
          orderServiceRequest: {
            ...values,
            serviceTypeId: Number(values.serviceTypeId),
            attachments: urlsOf(values.attachments),
          },
        }).unwrap();
      } catch (error) {
        const failure = asFailure(error);
        if (failure?.statusCode === 401) askToSignIn(t(text.signInFirst));
        else if (!failure?.fields) toasts.failure({ ...failure, message: t(text.failed) });
        throw error;
      }
      toasts.success(t(text.sent), t(text.sentDetail));
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog form={form} title={t(text.order)} submitLabel={t(text.send)} onClose={onClose}>
      <SelectInput
        control={control}
        name="serviceTypeId"
        field={serviceFields.serviceTypeId}
        options={services.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }))}
      />
      <TextInput control={control} name="title" field={serviceFields.title} />
      <TextInput control={control} name="description" field={serviceFields.description} rows={4} />
      <FieldRow>
        <TextInput
          control={control}
          name="budget"
          field={serviceFields.budget}
          inputMode="decimal"
          placeholder={format.number(50)}
          hint={t(text.budgetHint, { amount: format.money(LEAST_BUDGET) })}
          endAdornment={format.currencySign}
        />
        <TextInput
          control={control}
          name="deadline"
          field={serviceFields.deadline}
          type="date"
          min={today}
          isLtr
          check={({ deadline }) => (deadline < today ? t(text.deadlinePassed) : undefined)}
        />
      </FieldRow>
      {user ? (
        <AttachmentPicker control={control} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t(text.attachLater)}
        </Typography>
      )}
      <Typography variant="body2" color="textSecondary">
        {t(text.integrity)}{' '}
        <TextLink to="/academic-integrity" target="_blank" underline="always">
          {t(text.policy)}
        </TextLink>
      </Typography>
    </FormDialog>
  );
}
