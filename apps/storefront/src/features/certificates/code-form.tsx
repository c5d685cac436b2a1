import { certificateFields, readCertificateCode } from '@mirqat/domain';
import { Form, SubmitButton, TextInput, useApiForm, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { certificatePath } from './certificate-actions';
import { checkText as text } from './text';

/** Leads to the page of whatever code is typed, which says whether it is valid. */
export function CodeForm({ typed = '' }: { typed?: string }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const form = useApiForm({
    defaultValues: { code: typed },
    async submit({ code }) {
      await navigate(certificatePath(readCertificateCode(code)));
    },
  });
  return (
    <Form form={form}>
      <TextInput
        control={form.control}
        name="code"
        field={certificateFields.code}
        hint={t(text.codeHint)}
        placeholder="XXXXX-XXXXX-XXXXX-XXXXX"
        check={({ code }) => (readCertificateCode(code) ? undefined : t(text.noCode))}
        isLtr
      />
      <SubmitButton form={form} color="secondary">
        {t(text.check)}
      </SubmitButton>
    </Form>
  );
}
