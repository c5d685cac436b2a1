import { choicesOf, questionTypeNames, quizWords } from '@mirqat/classroom';
import {
  MAX_QUESTIONS,
  parseField,
  Problem,
  quizFields,
  totalPoints,
  type Question,
  type QuestionDraft,
} from '@mirqat/domain';
import { isolate, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { Alert, Box, Button, IconButton, Stack, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, FileUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { ImportDialog } from '../import/import-dialog';
import { importText } from '../import/text';
import { QuestionDialog, type PointsRule } from '../questions/question-dialog';
import { questionText as text } from '../text';
import type { QuizValues } from './use-quiz-form';

function QuestionRow({
  number,
  question,
  children,
}: {
  number: number;
  question: Question;
  children: ReactNode;
}): ReactNode {
  const { t, format } = useLocale();
  const { type, points, correctAnswer } = question;
  const answer = choicesOf(question, t).find(({ value }) => value === correctAnswer)?.label ?? correctAnswer;
  const facts = [t(questionTypeNames[type]), t(quizWords.points, { count: points })];
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, py: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
        <Typography variant="subtitle1">
          {format.number(number)}. <UserText>{question.question}</UserText>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {[...facts, ...(answer === null ? [] : [isolate(String(answer))])].join(' · ')}
        </Typography>
      </Box>
      <Box sx={{ ml: 'auto' }}>{children}</Box>
    </Stack>
  );
}

interface Props {
  control: Control<QuizValues>;
  points: PointsRule;
  /** Hides the delete button of the only question. */
  keepsOne?: boolean;
}

/** A form's questions: added, imported, edited, ordered and removed. */
export function QuestionList({ control, points, keepsOne = false }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [opened, setOpened] = useState<number | 'new' | 'import' | null>(null);

  function validate(value: QuestionDraft[]): string | undefined {
    const parsed = parseField(quizFields.questions, value);
    return parsed instanceof Problem ? t(parsed.phrase, parsed.values) : undefined;
  }

  const { field, fieldState } = useController({ control, name: 'questions', rules: { validate } });
  const { value: questions, onChange } = field;
  const courseId = Number(useWatch({ control, name: 'courseId' })) || undefined;
  const close = (): void => setOpened(null);

  function keep(question: Question): void {
    if (typeof opened === 'number') onChange(questions.with(opened, { ...questions[opened], ...question }));
    else {
      onChange([...questions, question]);
      toasts.success(t(text.added));
    }
  }

  function addImported(imported: Question[]): void {
    onChange([...questions, ...imported]);
    toasts.success(t(importText.added));
    close();
  }

  const actions = (question: QuestionDraft, index: number): ReactNode => {
    const [number, others] = [index + 1, questions.toSpliced(index, 1)];
    const moveTo = (place: number) => () => onChange(others.toSpliced(place, 0, question));
    return (
      <>
        <IconButton aria-label={t(text.moveUp, { number })} disabled={index === 0} onClick={moveTo(index - 1)}>
          <ArrowUp size={18} />
        </IconButton>
        <IconButton
          aria-label={t(text.moveDown, { number })}
          disabled={index === others.length}
          onClick={moveTo(number)}
        >
          <ArrowDown size={18} />
        </IconButton>
        <IconButton aria-label={t(text.edit, { number })} onClick={() => setOpened(index)}>
          <Pencil size={18} />
        </IconButton>
        {(!keepsOne || others.length > 0) && (
          <IconButton aria-label={t(text.remove, { number })} color="error" onClick={() => onChange(others)}>
            <Trash2 size={18} />
          </IconButton>
        )}
      </>
    );
  };

  return (
    <Stack spacing={1.5}>
      <Typography color="textSecondary">
        {questions.length === 0
          ? t(text.empty)
          : t(text.total, {
              questions: t(quizWords.questions, { count: questions.length }),
              points: t(quizWords.points, { count: totalPoints(questions) }),
            })}
      </Typography>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none', '&:empty': { display: 'none' } }}>
        {questions.map((question, index) => (
          <QuestionRow key={index} number={index + 1} question={question}>
            {actions(question, index)}
          </QuestionRow>
        ))}
      </Box>
      {fieldState.error && <Alert severity="error">{fieldState.error.message}</Alert>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" startIcon={<Plus size={18} />} onClick={() => setOpened('new')}>
          {t(text.add)}
        </Button>
        <Button startIcon={<FileUp size={18} />} onClick={() => setOpened('import')}>
          {t(importText.open)}
        </Button>
      </Stack>
      {opened === 'import' && (
        <ImportDialog room={Math.max(0, MAX_QUESTIONS - questions.length)} onAdd={addImported} onClose={close} />
      )}
      {opened !== null && opened !== 'import' && (
        <QuestionDialog
          question={opened === 'new' ? undefined : questions[opened]}
          courseId={courseId}
          points={points}
          onKeep={keep}
          onClose={close}
        />
      )}
    </Stack>
  );
}
