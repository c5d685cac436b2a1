import { questionOf, type Question } from '@mirqat/domain';
import { FilterSelect, useLocale, useToasts, type Option } from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Stack } from '@mui/material';
import { ArrowDown, ArrowUp, FileUp, Library, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ImportDialog } from '../import/import-dialog';
import { importText } from '../import/text';
import { QuestionDialog, type PointsRule } from '../questions/question-dialog';
import { questionText as text } from '../text';
import { BankPicker } from './bank-picker';
import { QuestionRow } from './question-row';
import { examText } from './text';
import type { ListedQuestion } from './use-quiz-form';

interface Props {
  /** The whole quiz's, in the order of their sections. */
  questions: ListedQuestion[];
  onChange: (questions: ListedQuestion[]) => void;
  /** The one whose questions are listed, and to which new ones go. */
  section: number;
  /** Where a question can be moved. */
  sections: Option[];
  courseId: number | undefined;
  /** How many more the quiz can take. */
  room: number;
  points: PointsRule;
  canRemove: boolean;
  offersBank: boolean;
  /** The section's draws, which stand between its questions and the buttons. */
  children: ReactNode;
  moreButtons: ReactNode;
}

/** A section's questions: added, imported, picked, edited, ordered and removed. */
export function QuestionList(props: Props): ReactNode {
  const { questions, onChange, section, sections, courseId, room, points } = props;
  const { t } = useLocale();
  const toasts = useToasts();
  const [opened, setOpened] = useState<number | 'new' | 'import' | 'bank' | null>(null);
  const close = (): void => setOpened(null);

  function add(added: Omit<ListedQuestion, 'section'>[], message: string): void {
    onChange([...questions, ...added.map((question) => ({ ...question, section }))]);
    toasts.success(message);
  }

  function addAll(added: Omit<ListedQuestion, 'section'>[]): void {
    add(added, t(importText.added));
    close();
  }

  function keep(question: Question): void {
    if (typeof opened !== 'number') {
      add([question], t(text.added));
      return;
    }
    const before = questions[opened];
    if (before && JSON.stringify(questionOf(before)) !== JSON.stringify(questionOf(question)))
      onChange(questions.with(opened, { ...before, ...question, ...(before.bankQuestionId && { isEdited: true }) }));
  }

  const actions = (question: ListedQuestion, index: number): ReactNode => {
    const [number, others] = [index + 1, questions.toSpliced(index, 1)];
    const moveTo = (place: number): { disabled: boolean; onClick: () => void } => ({
      disabled: questions[place]?.section !== section,
      onClick: () => onChange(others.toSpliced(place, 0, question)),
    });
    return (
      <>
        {sections.length > 1 && (
          <FilterSelect
            label={t(examText.sectionOf, { number })}
            value={String(section)}
            options={sections}
            onChange={(chosen) => onChange([...others, { ...question, section: Number(chosen) }])}
          />
        )}
        <IconButton aria-label={t(text.moveUp, { number })} {...moveTo(index - 1)}>
          <ArrowUp size={18} />
        </IconButton>
        <IconButton aria-label={t(text.moveDown, { number })} {...moveTo(index + 1)}>
          <ArrowDown size={18} />
        </IconButton>
        <IconButton aria-label={t(text.edit, { number })} onClick={() => setOpened(index)}>
          <Pencil size={18} />
        </IconButton>
        {props.canRemove && (
          <IconButton aria-label={t(text.remove, { number })} color="error" onClick={() => onChange(others)}>
            <Trash2 size={18} />
          </IconButton>
        )}
      </>
    );
  };

  return (
    <Stack spacing={1.5}>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none', '&:empty': { display: 'none' } }}>
        {questions.map(
          (question, index) =>
            question.section === section && (
              <QuestionRow key={index} number={index + 1} question={question}>
                {actions(question, index)}
              </QuestionRow>
            ),
        )}
      </Box>
      {props.children}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" startIcon={<Plus size={18} />} onClick={() => setOpened('new')}>
          {t(text.add)}
        </Button>
        <Button startIcon={<FileUp size={18} />} onClick={() => setOpened('import')}>
          {t(importText.open)}
        </Button>
        {props.offersBank && (
          <Button startIcon={<Library size={18} />} onClick={() => setOpened('bank')}>
            {t(examText.pick)}
          </Button>
        )}
        {props.moreButtons}
      </Stack>
      {opened === 'import' && (
        <ImportDialog courseId={courseId} room={room} held={questions} onAdd={addAll} onClose={close} />
      )}
      {opened === 'bank' && (
        <BankPicker
          courseId={courseId}
          heldIds={questions.flatMap(({ bankQuestionId }) => bankQuestionId ?? [])}
          room={room}
          onAdd={addAll}
          onClose={close}
        />
      )}
      {(opened === 'new' || typeof opened === 'number') && (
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
