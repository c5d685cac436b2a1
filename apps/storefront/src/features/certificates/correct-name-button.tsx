import { useCorrectCertificateNameMutation, type CertificateResponse } from '@mirqat/api-client';
import { holderNameField, MAX_NAME_CORRECTIONS } from '@mirqat/domain';
import { FormDialog, TextInput, useLocale, useRecordForm, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

const correctionsLeft = ({ formerNames }: CertificateResponse): number => MAX_NAME_CORRECTIONS - formerNames.length;

function NameDialog({ certificate, onClose }: { certificate: CertificateResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [correct] = useCorrectCertificateNameMutation();
  const form = useRecordForm({
    record: certificate,
    valuesOf: (saved = certificate) => ({ holderName: saved.holderName }),
    requestOf: (values) => values,
    update: (_changes, { code }, correctCertificateNameRequest) =>
      correct({ code, correctCertificateNameRequest }).unwrap(),
    onSaved({ holderName }) {
      if (holderName !== certificate.holderName) toasts.success(t(text.corrected));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(text.correct)} submitLabel={t(words.save)} onClose={onClose}>
      <Typography color="textSecondary">{t(text.correctionIsPublic)}</Typography>
      <TextInput
        control={form.control}
        name="holderName"
        field={holderNameField}
        hint={t(text.correctionsLeft, { left: correctionsLeft(certificate), max: MAX_NAME_CORRECTIONS })}
      />
    </FormDialog>
  );
}

/** For the certificate's holder. */
export function CorrectNameButton({ certificate }: { certificate: CertificateResponse }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {correctionsLeft(certificate) > 0 && <Button onClick={() => setIsOpen(true)}>{t(text.correct)}</Button>}
      {isOpen && <NameDialog certificate={certificate} onClose={() => setIsOpen(false)} />}
    </>
  );
}
