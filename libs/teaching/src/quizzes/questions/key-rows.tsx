import { useLocale } from '@mirqat/ui-rtl';
import { Alert, Button, IconButton, Stack, Typography } from '@mui/material';
import { Plus, X } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { useController, type Control, type RefCallBack } from 'react-hook-form';
import { keyProblem, type QuestionValues } from './question-values';
import { text } from './text';

type ListName = 'options' | 'pairs';

interface KeyRows<Row> {
  rows: Row[];
  setRows: (rows: Row[]) => void;
  change: (key: number, changes: Partial<Row>) => void;
  remove: (key: number) => void;
  nextKey: number;
  /** Gives what one of the row's boxes calls while a picture is on its way. */
  onUploadIn: (key: number, box?: string) => (isUploading: boolean) => void;
  frame: { error?: string; focusTarget: RefCallBack };
}

/** A list that makes a question's key. It is checked as a whole, in the API's words. */
export function useKeyRows<Name extends ListName>(
  control: Control<QuestionValues>,
  name: Name,
): KeyRows<QuestionValues[Name][number]> {
  const { t } = useLocale();
  const uploads = useRef(new Map<string, number>());
  function validate(_rows: unknown, values: QuestionValues): string | undefined {
    const uploading = [...uploads.current.values()];
    if (values[name].some(({ key }) => uploading.includes(key))) return t(text.stillUploading);
    const problem = keyProblem(values);
    return problem ? t(problem.phrase, problem.values) : undefined;
  }
  const { field, fieldState } = useController<QuestionValues, ListName>({ control, name, rules: { validate } });
  const rows: QuestionValues[Name][number][] = field.value;
  return {
    rows,
    setRows: field.onChange,
    change: (key, changes) => field.onChange(rows.map((row) => (row.key === key ? { ...row, ...changes } : row))),
    remove: (key) => field.onChange(rows.filter((row) => row.key !== key)),
    nextKey: Math.max(-1, ...rows.map(({ key }) => key)) + 1,
    onUploadIn:
      (key, box = '') =>
      (isUploading) => {
        if (isUploading) uploads.current.set(`${box}${key}`, key);
        else uploads.current.delete(`${box}${key}`);
      },
    frame: { error: fieldState.error?.message, focusTarget: field.ref },
  };
}

interface FrameProps extends Pick<KeyRows<unknown>, 'frame'> {
  label: string;
  hint?: string;
  children: ReactNode;
}

export function RowsFrame({ label, hint, frame, children }: FrameProps): ReactNode {
  const { error, focusTarget } = frame;
  const labelId = useId();
  return (
    <Stack ref={focusTarget} tabIndex={-1} role="group" aria-labelledby={labelId} sx={{ gap: 1, outline: 0 }}>
      <Typography id={labelId} variant="body2" sx={{ fontWeight: 500 }}>
        {label}
      </Typography>
      {children}
      {hint && (
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      )}
      {error && <Alert severity="error">{error}</Alert>}
    </Stack>
  );
}

export function AddRowButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button size="small" startIcon={<Plus size={16} />} onClick={onClick} sx={{ alignSelf: 'start' }}>
      {children}
    </Button>
  );
}

export function RemoveRowButton({ row, onClick }: { row: string; onClick: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <IconButton aria-label={t(text.remove, { row })} onClick={onClick}>
      <X size={18} />
    </IconButton>
  );
}
