import {
  useCopyBankSelectionMutation,
  useDeleteBankSelectionMutation,
  useEditBankSelectionMutation,
  useGetBankSelectionQuery,
  useMoveBankSelectionMutation,
  type BankFilter,
  type BulkEditRequest,
  type BulkResultResponse,
  type SelectionRequest,
  type SelectionResponse,
} from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { TaughtCourseInput } from '@mirqat/courses';
import {
  choiceRule,
  difficultyNames,
  questionFields as fields,
  quizFields,
  typedNumber,
  type Difficulty,
  type Phrase,
  type QuestionUse,
} from '@mirqat/domain';
import {
  FormDialog,
  optionsFrom,
  QueryView,
  RowsSkeleton,
  SelectInput,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
  type ApiForm,
  type QueryState,
} from '@mirqat/ui-rtl';
import { Alert, Typography } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { SkillInput } from '../questions/skill-input';
import { purposeHints, purposeNames } from '../questions/text';
import { bulkText as text } from './text';

export interface BulkProps {
  filter: BankFilter;
  onDone: () => void;
  onClose: () => void;
}

interface BulkForm<Values extends FieldValues> extends ApiForm<Values> {
  counted: QueryState<SelectionResponse>;
}

interface BulkChange<Values> {
  defaultValues: Values;
  send: (selection: SelectionRequest, values: Values) => Promise<BulkResultResponse>;
  success: Phrase;
}

/** Counts the questions afresh, and sends a change that the API applies only to those that were counted. */
function useBulkForm<Values extends FieldValues>(
  { filter, onDone }: BulkProps,
  { defaultValues, send, success }: BulkChange<Values>,
): BulkForm<Values> {
  const { t } = useLocale();
  const toasts = useToasts();
  const counted = useGetBankSelectionQuery(filter, { refetchOnMountOrArgChange: true });
  const questions = (count: number): { questions: string } => ({ questions: t(quizWords.questions, { count }) });
  const form = useApiForm({
    defaultValues,
    async submit(values) {
      const { done, skipped } = await send({ filter, fingerprint: counted.currentData?.fingerprint }, values);
      toasts.success(t(success, questions(done)), skipped > 0 ? t(text.skipped, questions(skipped)) : undefined);
      onDone();
    },
  });
  return { ...form, counted };
}

type DialogProps = ComponentProps<typeof FormDialog> & { form: Pick<BulkForm<FieldValues>, 'counted'> };

function BulkDialog({ children, ...dialog }: DialogProps): ReactNode {
  const { t } = useLocale();
  const { counted } = dialog.form;
  return (
    <FormDialog {...dialog} isSubmitDisabled={!counted.currentData?.count}>
      <QueryView query={counted} skeleton={<RowsSkeleton rows={1} />}>
        {({ count }) => (
          <Typography role="status" variant="subtitle1">
            {t(text.selected, { questions: t(quizWords.questions, { count }) })}
          </Typography>
        )}
      </QueryView>
      {children}
    </FormDialog>
  );
}

const CHANGES = ['skill', 'difficulty', 'use', 'points'] as const;
const changeField = { label: text.change, rule: choiceRule(CHANGES) };

type EditValues = Record<'skill' | 'points', string> & {
  change: (typeof CHANGES)[number];
  difficulty: Difficulty | '';
  use: QuestionUse | '';
};

function changeOf({ change, skill, difficulty, use, points }: EditValues): BulkEditRequest {
  const changes: Record<EditValues['change'], BulkEditRequest> = {
    skill: { skill: skill.trim() || null },
    difficulty: { difficulty: difficulty || null },
    use: { use: use || undefined },
    points: { points: typedNumber(points) },
  };
  return changes[change];
}

export function BulkEditDialog(props: BulkProps): ReactNode {
  const { t } = useLocale();
  const [edit] = useEditBankSelectionMutation();
  const form = useBulkForm<EditValues>(props, {
    defaultValues: { change: 'skill', skill: '', difficulty: '', use: '', points: '' },
    send: (selection, values) => edit({ bulkEditRequest: { ...selection, ...changeOf(values) } }).unwrap(),
    success: text.edited,
  });
  const { control } = form;
  const values = useWatch({ control });
  const { change, use } = values;
  const { reserved = 0, reservedInQuizzes = 0 } = form.counted.currentData ?? {};
  const changes = CHANGES.map((value) => ({ value, label: t(fields[value].label) }));
  // An empty box clears the value in every question, so the button must not read as a harmless save.
  const clears = (change === 'skill' || change === 'difficulty') && !values[change]?.trim();
  const clearable = { control, hint: t(text.emptyClears), isOptional: true };
  return (
    <BulkDialog
      form={form}
      title={t(text.editTitle)}
      submitLabel={clears ? t(text.clear, { label: fields[change].label }) : t(text.apply)}
      isDestructive={clears}
      onClose={props.onClose}
    >
      <SelectInput control={control} name="change" field={changeField} options={changes} />
      {change === 'skill' && <SkillInput {...clearable} name="skill" courseId={props.filter.courseId} />}
      {change === 'difficulty' && (
        <SelectInput
          {...clearable}
          name="difficulty"
          field={fields.difficulty}
          options={optionsFrom(difficultyNames, t)}
        />
      )}
      {change === 'use' && (
        <SelectInput
          control={control}
          name="use"
          field={fields.use}
          options={optionsFrom(purposeNames, t)}
          hint={use ? t(purposeHints[use]) : undefined}
        />
      )}
      {change === 'use' && use && use !== 'exam' && reserved > 0 && (
        <Alert severity="warning">{t(text.opensKeys, { reserved, used: reservedInQuizzes })}</Alert>
      )}
      {change === 'points' && <TextInput control={control} name="points" field={fields.points} inputMode="numeric" />}
    </BulkDialog>
  );
}

const TRANSFERS = {
  move: { title: text.moveTitle, hint: text.moveHint, success: text.moved },
  copy: { title: text.copyTitle, hint: text.copyHint, success: text.copied },
};

export function BulkTransferDialog({ action, ...props }: BulkProps & { action: keyof typeof TRANSFERS }): ReactNode {
  const { t } = useLocale();
  const [[move], [copy]] = [useMoveBankSelectionMutation(), useCopyBankSelectionMutation()];
  const { title, hint, success } = TRANSFERS[action];
  const form = useBulkForm(props, {
    defaultValues: { courseId: '' },
    send(selection, { courseId }) {
      const request = { bulkTransferRequest: { ...selection, courseId: Number(courseId) } };
      return action === 'move' ? move(request).unwrap() : copy(request).unwrap();
    },
    success,
  });
  return (
    <BulkDialog form={form} title={t(title)} submitLabel={t(text[action])} onClose={props.onClose}>
      <TaughtCourseInput control={form.control} name="courseId" field={quizFields.course} hint={t(hint)} />
    </BulkDialog>
  );
}

export function BulkDeleteDialog(props: BulkProps): ReactNode {
  const { t } = useLocale();
  const [remove] = useDeleteBankSelectionMutation();
  const form = useBulkForm(props, {
    defaultValues: {},
    send: (selectionRequest) => remove({ selectionRequest }).unwrap(),
    success: text.deleted,
  });
  return (
    <BulkDialog
      form={form}
      title={t(text.deleteTitle)}
      submitLabel={t(words.delete)}
      isDestructive
      onClose={props.onClose}
    >
      <Typography color="textSecondary">{t(text.deleteHint)}</Typography>
    </BulkDialog>
  );
}
