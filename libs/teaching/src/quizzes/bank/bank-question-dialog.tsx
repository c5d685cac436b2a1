import {
  useCreateBankQuestionMutation,
  useGetBankQuestionQuery,
  useUpdateBankQuestionMutation,
  type BankQuestionResponse,
} from '@mirqat/api-client';
import { TaughtCourseInput } from '@mirqat/courses';
import { questionFields, quizFields } from '@mirqat/domain';
import {
  EmptyState,
  isolate,
  optionsFrom,
  QueryView,
  SelectInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert, Button, Dialog, DialogActions, DialogTitle } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { QuestionForm, useSaveChoice } from '../questions/question-form';
import { checkedQuestion, followingValues, valuesOf, type QuestionValues } from '../questions/question-values';
import { purposeHints, purposeNames, text as editorText } from '../questions/text';
import { text } from './text';

const bankValuesOf = (saved: BankQuestionResponse): QuestionValues => ({
  ...valuesOf(saved),
  courseId: String(saved.courseId ?? ''),
  use: saved.use,
});

interface Props {
  /** The question to edit. Without one, `start` holds what a new one begins with. */
  saved?: BankQuestionResponse;
  start: QuestionValues;
  draftKey: string;
  isFollowing?: boolean;
  onNext?: (start: QuestionValues) => void;
  onClose: () => void;
}

function BankQuestionForm({ saved, start, draftKey, isFollowing, onNext, onClose }: Props): ReactNode {
  const { t, language } = useLocale();
  const toasts = useToasts();
  const choice = useSaveChoice();
  const [[create], [update]] = [useCreateBankQuestionMutation(), useUpdateBankQuestionMutation()];
  const form = useRecordForm({
    draftKey,
    isLongWork: true,
    record: saved,
    valuesOf: (record) => (record ? bankValuesOf(record) : start),
    requestOf: (values) => ({ ...checkedQuestion(values), use: values.use, courseId: Number(values.courseId) }),
    create: (createBankQuestionRequest) => create({ createBankQuestionRequest }).unwrap(),
    // A key means nothing without its type and options, so the question is sent whole.
    update: (_changes, { id }, whole) => update({ id, updateBankQuestionRequest: whole }).unwrap(),
    onSaved(question) {
      toasts.success(t(saved ? text.saved : text.added));
      if (choice.wantsAnother()) onNext?.(followingValues(bankValuesOf(question)));
      else onClose();
    },
  });
  const { control } = form;
  const [courseId, use] = useWatch({ control, name: ['courseId', 'use'] });
  const users = [...(saved?.heldBy ?? []), ...(saved?.drawnBy ?? [])];
  const quizzes = new Intl.ListFormat(language).format(users.map(({ title }) => isolate(title)));

  return (
    <QuestionForm
      {...{ form, isFollowing, onClose }}
      title={t(saved ? editorText.editTitle : editorText.addTitle)}
      submitLabel={t(text.save)}
      another={onNext && { ...choice, label: t(text.saveAndAdd) }}
      courseId={Number(courseId) || undefined}
      showsSkill
      lead={
        saved ? (
          users.length > 0 && <Alert severity="info">{t(text.editReaches, { quizzes })}</Alert>
        ) : (
          <TaughtCourseInput control={control} name="courseId" field={quizFields.course} />
        )
      }
    >
      <SelectInput
        control={control}
        name="use"
        field={questionFields.use}
        options={optionsFrom(purposeNames, t)}
        hint={t(purposeHints[use])}
      />
      {saved?.use === 'exam' && use !== 'exam' && users.length > 0 && (
        <Alert severity="warning">{t(text.opensKey, { quizzes })}</Alert>
      )}
    </QuestionForm>
  );
}

/** Writes one new question after another. */
export function NewQuestionDialog(props: Pick<Props, 'start' | 'draftKey' | 'onClose'>): ReactNode {
  const [{ round, start }, setRound] = useState({ round: 0, start: props.start });
  const next = (values: QuestionValues): void => setRound({ round: round + 1, start: values });
  return <BankQuestionForm key={round} {...props} start={start} isFollowing={round > 0} onNext={next} />;
}

interface SavedProps {
  id: number;
  /** Begins a new question from the saved one. */
  isDuplicate?: boolean;
  onClose: () => void;
}

export function SavedQuestionDialog({ id, isDuplicate = false, onClose }: SavedProps): ReactNode {
  const { t } = useLocale();
  const query = useGetBankQuestionQuery({ id });
  const saved = query.currentData;
  if (saved && isDuplicate)
    return <NewQuestionDialog start={bankValuesOf(saved)} draftKey={`bank-duplicate.${id}`} onClose={onClose} />;
  if (saved)
    return <BankQuestionForm {...{ saved, onClose }} start={bankValuesOf(saved)} draftKey={`bank-question.${id}`} />;
  return (
    <Dialog open fullWidth maxWidth="md" onClose={onClose}>
      <DialogTitle>{t(isDuplicate ? editorText.addTitle : editorText.editTitle)}</DialogTitle>
      <QueryView query={query} refusals={{ 404: <EmptyState title={t(text.notFound)} /> }}>
        {() => null}
      </QueryView>
      <DialogActions>
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}
