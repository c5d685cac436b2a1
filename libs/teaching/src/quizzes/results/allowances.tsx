import { useListAllowancesQuery, type AllowanceResponse } from '@mirqat/api-client';
import { StudentPicker } from '@mirqat/courses';
import { examFields, idRule } from '@mirqat/domain';
import {
  EmptyState,
  FormDialog,
  LIST_PAGE_SIZE,
  ListPanel,
  Person,
  useApiForm,
  useLocale,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allowanceText as text, resultText } from '../text';

interface ChoiceProps {
  courseId: number;
  onChoose: (userId: number) => void;
  onClose: () => void;
}

function StudentChoice({ courseId, onChoose, onClose }: ChoiceProps): ReactNode {
  const { t } = useLocale();
  const form = useApiForm({
    defaultValues: { userId: '' },
    submit({ userId }) {
      onChoose(Number(userId));
      onClose();
      return Promise.resolve();
    },
  });
  return (
    <FormDialog form={form} title={t(text.tab)} submitLabel={t(text.next)} onClose={onClose}>
      <StudentPicker
        control={form.control}
        name="userId"
        field={{ label: resultText.student, rule: idRule }}
        courseId={courseId}
      />
    </FormDialog>
  );
}

interface Props {
  quizId: number;
  courseId: number;
  /** Absent for a deleted quiz. */
  onExtend?: (userId: number) => void;
}

/** The students who have been given more time or more attempts. */
export function Allowances({ quizId, courseId, onExtend }: Props): ReactNode {
  const { t, format } = useLocale();
  const [isChoosing, setIsChoosing] = useState(false);
  const query = useListAllowancesQuery({ id: quizId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const withIds = (
    page: typeof query.data,
  ): { items: (AllowanceResponse & { id: number })[]; total: number } | undefined =>
    page && { ...page, items: page.items.map((row) => ({ ...row, id: row.student.id })) };
  const give = onExtend && (
    <Button variant="outlined" startIcon={<Plus size={18} />} onClick={() => setIsChoosing(true)}>
      {t(text.give)}
    </Button>
  );
  return (
    <>
      <ListPanel
        label={t(text.tab)}
        heading={{ action: give }}
        query={{ ...query, data: withIds(query.data), currentData: withIds(query.currentData) }}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} description={onExtend && t(text.noneHint)} />}
        columns={[
          { header: t(resultText.student), cell: ({ student }) => <Person person={student} /> },
          { header: t(examFields.extraMinutes.label), cell: ({ extraMinutes }) => format.number(extraMinutes) },
          { header: t(examFields.extraAttempts.label), cell: ({ extraAttempts }) => format.number(extraAttempts) },
          {
            header: t(words.edit),
            isActions: true,
            cell: ({ id }) =>
              onExtend && (
                <Button size="small" onClick={() => onExtend(id)}>
                  {t(words.edit)}
                </Button>
              ),
          },
        ]}
      />
      {isChoosing && onExtend && (
        <StudentChoice courseId={courseId} onChoose={onExtend} onClose={() => setIsChoosing(false)} />
      )}
    </>
  );
}
