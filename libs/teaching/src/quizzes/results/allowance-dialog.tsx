import { useGetAllowanceQuery, useSetAllowanceMutation, type AllowanceResponse } from '@mirqat/api-client';
import { examFields, typedNumber } from '@mirqat/domain';
import {
  FieldRow,
  FormDialog,
  Person,
  QueryView,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogTitle, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { allowanceText as text } from '../text';

interface Props {
  quizId: number;
  userId: number;
  onClose: () => void;
}

function AllowanceForm({ quizId, userId, allowance, onClose }: Props & { allowance: AllowanceResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [setAllowance] = useSetAllowanceMutation();
  const form = useRecordForm({
    record: allowance,
    valuesOf: (saved) => ({
      extraMinutes: String(saved?.extraMinutes ?? 0),
      extraAttempts: String(saved?.extraAttempts ?? 0),
    }),
    requestOf: (values) => ({
      extraMinutes: typedNumber(values.extraMinutes),
      extraAttempts: typedNumber(values.extraAttempts),
    }),
    update: (allowanceRequest) => setAllowance({ id: quizId, userId, allowanceRequest }).unwrap(),
    onSaved() {
      toasts.success(t(text.saved));
      onClose();
    },
  });
  const numeric = { control: form.control, inputMode: 'numeric' } as const;
  return (
    <FormDialog form={form} title={t(text.tab)} submitLabel={t(words.save)} onClose={onClose}>
      <Person person={allowance.student} />
      <Typography color="textSecondary">{t(text.totals)}</Typography>
      <FieldRow>
        <TextInput {...numeric} name="extraMinutes" field={examFields.extraMinutes} hint={t(text.minutesHint)} />
        <TextInput {...numeric} name="extraAttempts" field={examFields.extraAttempts} hint={t(text.attemptsHint)} />
      </FieldRow>
    </FormDialog>
  );
}

/** Shows and changes what one student has been given. */
export function AllowanceDialog(props: Props): ReactNode {
  const { quizId, userId, onClose } = props;
  const { t } = useLocale();
  const query = useGetAllowanceQuery({ id: quizId, userId });
  if (query.currentData) return <AllowanceForm {...props} allowance={query.currentData} />;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.tab)}</DialogTitle>
      <QueryView query={query}>{() => null}</QueryView>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
