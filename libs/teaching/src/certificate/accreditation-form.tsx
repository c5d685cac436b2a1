import { useSetCourseAccreditationMutation, type AccreditationResponse } from '@mirqat/api-client';
import { AccreditationFields, accreditationValues } from '@mirqat/courses';
import { ACCREDITATION_SOURCES, certificateFields as fields } from '@mirqat/domain';
import {
  Form,
  FormError,
  SelectInput,
  SubmitButton,
  useLocale,
  useRecordForm,
  UserText,
  useToasts,
} from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { TermsProps } from './hours-form';
import { text } from './text';

export function AccreditationLine({ accreditation }: { accreditation: AccreditationResponse | null }): ReactNode {
  const { t, pick } = useLocale();
  if (!accreditation) return <Typography>{t(text.unaccredited)}</Typography>;
  const accreditor = pick(accreditation.accreditorAr, accreditation.accreditor ?? accreditation.accreditorAr);
  return (
    <Typography>
      <UserText>{accreditor}</UserText>: <bdi>{accreditation.number}</bdi>
    </Typography>
  );
}

/** For admins. */
export function AccreditationForm({ courseId: id, terms }: TermsProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [save] = useSetCourseAccreditationMutation();
  const form = useRecordForm({
    record: terms,
    valuesOf: (saved = terms) => ({
      accreditationSource: saved.accreditationSource,
      ...accreditationValues(saved.accreditationSource === 'own' ? saved.accreditation : null),
    }),
    requestOf: (values) =>
      values.accreditationSource === 'own' ? values : { accreditationSource: values.accreditationSource },
    update: (_changes, _saved, courseAccreditationRequest) => save({ id, courseAccreditationRequest }).unwrap(),
    onSaved: () => toasts.success(t(text.accreditationSaved)),
  });
  const source = useWatch({ control: form.control, name: 'accreditationSource' });
  return (
    <Form form={form}>
      <SelectInput
        control={form.control}
        name="accreditationSource"
        field={fields.accreditationSource}
        options={ACCREDITATION_SOURCES.map((value) => ({ value, label: t(text[value]) }))}
      />
      {source === 'own' && <AccreditationFields control={form.control} />}
      {source === 'academy' && <AccreditationLine accreditation={terms.academyAccreditation} />}
      <FormError form={form} />
      <SubmitButton form={form} sx={{ alignSelf: { sm: 'start' } }}>
        {t(text.saveAccreditation)}
      </SubmitButton>
    </Form>
  );
}
