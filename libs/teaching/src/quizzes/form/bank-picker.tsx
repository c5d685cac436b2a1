import { useListBankQuestionsQuery, useListBankSkillsQuery, type BankQuestionResponse } from '@mirqat/api-client';
import { questionTypeNames } from '@mirqat/classroom';
import { useTaughtCourseOptions } from '@mirqat/courses';
import {
  DIFFICULTIES,
  difficultyNames,
  QUESTION_TYPES,
  questionFields,
  questionOf,
  quizFields,
  type Field,
  type Phrase,
} from '@mirqat/domain';
import {
  EmptyState,
  FilterSelect,
  FormDialog,
  LIST_PAGE_SIZE,
  optionsFrom,
  PageButtons,
  QueryView,
  useApiForm,
  useLocale,
  useSettled,
  type Option,
} from '@mirqat/ui-rtl';
import { Alert, Box, Checkbox, FormControlLabel, OutlinedInput, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { QuestionSummary } from './question-row';
import { examText as text } from './text';
import type { ListedQuestion } from './use-quiz-form';

interface Props {
  /** The quiz's course, if it has been chosen. */
  courseId: number | undefined;
  /** The bank's questions that the quiz has already. */
  heldIds: number[];
  room: number;
  onAdd: (questions: Omit<ListedQuestion, 'section'>[]) => void;
  onClose: () => void;
}

type Filter = 'course' | 'skill' | 'difficulty' | 'type';

/** Ticks last through searches and pages. The filters stay out of the address, which is the quiz list's. */
export function BankPicker({ courseId, heldIds, room, onAdd, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [view, setView] = useState({
    course: String(courseId ?? ''),
    skill: '',
    difficulty: '',
    type: '',
    q: '',
    page: 1,
  });
  const [picked, setPicked] = useState<BankQuestionResponse[]>([]);
  const shownCourse = Number(view.course) || undefined;
  const courses = useTaughtCourseOptions() ?? [];
  const skills = useListBankSkillsQuery({ courseId: shownCourse }).currentData ?? [];
  const questions = useListBankQuestionsQuery({
    q: useSettled(view.q).trim() || undefined,
    courseId: shownCourse,
    skill: view.skill || undefined,
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === view.difficulty),
    type: QUESTION_TYPES.find((type) => type === view.type),
    page: view.page,
    limit: LIST_PAGE_SIZE,
  });

  const isCopied = (question: BankQuestionResponse): boolean =>
    courseId !== undefined && question.courseId !== courseId;
  const listed = (question: BankQuestionResponse): Omit<ListedQuestion, 'section'> => ({
    ...questionOf(question),
    bankQuestionId: question.id,
    use: question.use,
  });
  const form = useApiForm({
    defaultValues: {},
    hasOtherWork: picked.length > 0,
    submit() {
      onAdd(picked.map(listed));
      return Promise.resolve();
    },
  });

  const isPicked = ({ id }: BankQuestionResponse): boolean => picked.some((one) => one.id === id);
  function tick(some: BankQuestionResponse[], isOn: boolean): void {
    const others = picked.filter((one) => !some.some(({ id }) => id === one.id));
    setPicked(isOn ? [...others, ...some] : others);
  }

  const filter = (name: Filter, { label }: Field, all: Phrase, options: Option[]): ReactNode => (
    <FilterSelect
      label={t(label)}
      value={view[name]}
      options={[{ value: '', label: t(all) }, ...options]}
      onChange={(value) => setView({ ...view, ...(name === 'course' && { skill: '' }), [name]: value, page: 1 })}
    />
  );

  return (
    <FormDialog
      form={form}
      title={t(text.pickTitle)}
      submitLabel={t(text.addPicked, { total: picked.length })}
      isSubmitDisabled={picked.length === 0 || picked.length > room}
      isWide
      onClose={onClose}
    >
      <Stack role="search" direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <OutlinedInput
          type="search"
          placeholder={t(text.search)}
          value={view.q}
          inputProps={{ 'aria-label': t(text.search), maxLength: 200 }}
          onChange={({ target }) => setView({ ...view, q: target.value, page: 1 })}
          // Enter would add what is ticked and close the dialog.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          sx={{ flex: '1 1 100%' }}
        />
        {filter('course', quizFields.course, text.allCourses, courses)}
        {filter(
          'skill',
          questionFields.skill,
          text.allSkills,
          skills.map(({ skill }) => ({ value: skill, label: skill })),
        )}
        {filter('difficulty', questionFields.difficulty, text.anyDifficulty, optionsFrom(difficultyNames, t))}
        {filter('type', questionFields.type, text.allTypes, optionsFrom(questionTypeNames, t))}
      </Stack>
      {picked.length > room && <Alert severity="error">{t(text.noRoom, { room })}</Alert>}
      <QueryView query={questions} empty={<EmptyState title={t(text.noMatch)} />}>
        {({ items, total }) => {
          const free = items.filter(({ id }) => !heldIds.includes(id));
          return (
            <Box sx={{ label: { display: 'flex', mx: 0 }, '.MuiFormControlLabel-label': { minWidth: 0 } }}>
              <FormControlLabel
                label={t(text.pickPage)}
                disabled={free.length === 0}
                control={
                  <Checkbox
                    checked={free.length > 0 && free.every(isPicked)}
                    onChange={(_event, isOn) => tick(free, isOn)}
                  />
                }
              />
              {items.map((question) => {
                const isHeld = !free.includes(question);
                const note = isHeld ? t(text.alreadyIn) : isCopied(question) && t(text.willCopy);
                return (
                  <FormControlLabel
                    key={question.id}
                    disabled={isHeld}
                    control={
                      <Checkbox
                        checked={isHeld || isPicked(question)}
                        onChange={(_event, isOn) => tick([question], isOn)}
                      />
                    }
                    label={<QuestionSummary question={question} note={note} />}
                    sx={{ py: 1, borderTop: 1, borderColor: 'divider' }}
                  />
                );
              })}
              <PageButtons
                page={view.page}
                pages={Math.ceil(total / LIST_PAGE_SIZE)}
                onTurn={(page) => setView({ ...view, page })}
              />
            </Box>
          );
        }}
      </QueryView>
    </FormDialog>
  );
}
