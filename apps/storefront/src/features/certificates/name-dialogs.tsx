import {
  useConfirmCertificateNameMutation,
  useCorrectCertificateNameMutation,
  type CertificateResponse,
} from '@mirqat/api-client';
import { certificateFields as fields, isFullerName, MAX_NAME_CORRECTIONS } from '@mirqat/domain';
import { FormDialog, isolate, TextInput, useApiForm, useLocale, useRecordForm, useToasts, words } from '@mirqat/ui-rtl';
import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { nameText as text } from './text';

interface Props {
  certificate: CertificateResponse;
  onClose: () => void;
}

type Names = Record<'holderName' | 'latinName', string>;

const namesOf = ({ holderName, latinName }: CertificateResponse): Names => ({ holderName, latinName: latinName ?? '' });

export const correctionsLeft = ({ formerNames }: CertificateResponse): number =>
  MAX_NAME_CORRECTIONS - formerNames.length;

function NameFields({ control, hint }: { control: Control<Names>; hint: string }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <TextInput control={control} name="holderName" field={fields.holderName} hint={hint} />
      <TextInput
        control={control}
        name="latinName"
        field={fields.latinName}
        hint={t(text.latinHint)}
        isOptional
        isLtr
      />
    </>
  );
}

export function ConfirmNameDialog({ certificate, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [confirm] = useConfirmCertificateNameMutation();
  const form = useApiForm<Names>({
    defaultValues: namesOf(certificate),
    async submit(confirmCertificateNameRequest) {
      await confirm({ code: certificate.code, confirmCertificateNameRequest }).unwrap();
      toasts.success(t(text.confirmed));
      onClose();
    },
  });
  const typed = useWatch({ control: form.control, name: ['holderName', 'latinName'] });
  const isUnrelated = typed[0].trim() !== '' && !typed.some((name) => isFullerName(name, certificate.holderName));
  return (
    <FormDialog form={form} title={t(text.confirmTitle)} submitLabel={t(text.confirm)} onClose={onClose}>
      <Typography color="textSecondary">{t(text.confirmOnce)}</Typography>
      <NameFields control={form.control} hint={t(text.arabicHint)} />
      {isUnrelated && <Alert severity="warning">{t(text.unrelated, { name: isolate(certificate.holderName) })}</Alert>}
    </FormDialog>
  );
}

export function CorrectNameDialog({ certificate, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [correct] = useCorrectCertificateNameMutation();
  const form = useRecordForm({
    record: certificate,
    valuesOf: (saved = certificate) => namesOf(saved),
    requestOf: (values) => values,
    update: (_changes, { code }, correctCertificateNameRequest) =>
      correct({ code, correctCertificateNameRequest }).unwrap(),
    onSaved({ revision }) {
      if (revision !== certificate.revision) toasts.success(t(text.corrected));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(text.correct)} submitLabel={t(words.save)} onClose={onClose}>
      <Typography color="textSecondary">
        {t(text.correctionIsPublic)} {certificate.latinName === null && t(text.firstLatinIsFree)}
      </Typography>
      <NameFields
        control={form.control}
        hint={t(text.correctionsLeft, { left: correctionsLeft(certificate), max: MAX_NAME_CORRECTIONS })}
      />
    </FormDialog>
  );
}
