import { questionTypeNames } from '@mirqat/classroom';
import { difficultyNames, markdownProblem, questionFields as fields, type Field } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import { FieldRow, FormDialog, optionsFrom, SelectInput, TextInput, useLocale, type ApiForm } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { BookOpenText, Eye, Tag } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { KeyFields } from './key-fields';
import { PassagePicker } from './passage-picker';
import { questionFrom, type QuestionValues } from './question-values';
import { SkillInput } from './skill-input';
import { StudentPreview } from './student-preview';
import { text } from './text';

export interface SaveChoice {
  wantsAnother: () => boolean;
  choose: (wantsAnother: boolean) => void;
}

/** Remembers which of the two save buttons was pressed, for when the save has ended. */
export function useSaveChoice(): SaveChoice {
  const another = useRef(false);
  return { wantsAnother: () => another.current, choose: (wantsAnother) => (another.current = wantsAnother) };
}

/** A child of the dialog, which draws its fields a moment after itself. */
function FocusQuestion({ setFocus }: Pick<UseFormReturn<QuestionValues>, 'setFocus'>): null {
  useEffect(() => setFocus('question'), [setFocus]);
  return null;
}

interface Props {
  form: ApiForm<QuestionValues>;
  title: string;
  submitLabel: string;
  /** Adds a second button, which saves and begins the next question. */
  another?: SaveChoice & { label: string };
  /** Whose skills and passages are suggested. */
  courseId?: number;
  pointsField?: Field<number>;
  /** Otherwise the skill and the difficulty wait behind a button until they are wanted. */
  showsSkill?: boolean;
  /** It follows a question that was just saved, so typing can go on at once. */
  isFollowing?: boolean;
  /** Stands before the question's own fields, and `children` after them. */
  lead?: ReactNode;
  children?: ReactNode;
  onClose: () => void;
}

/** The dialog in which a question of any type is written, for the bank or for a quiz. */
export function QuestionForm(props: Props): ReactNode {
  const { form, title, submitLabel, another, courseId, pointsField = fields.points, lead, children, onClose } = props;
  const { control, methods } = form;
  const { t } = useLocale();
  const [passage, skill, difficulty] = useWatch({ control, name: ['passage', 'skill', 'difficulty'] });
  const [showsPassage, setShowsPassage] = useState(false);
  const [showsSkill, setShowsSkill] = useState(props.showsSkill ?? false);
  const [opened, setOpened] = useState<'passages' | 'preview' | null>(null);
  // A field that has had a value stays when it is emptied.
  if (passage && !showsPassage) setShowsPassage(true);
  if ((skill || difficulty) && !showsSkill) setShowsSkill(true);

  const submit = (wantsAnother: boolean) => (event: SyntheticEvent) => {
    another?.choose(wantsAnother);
    form.onSubmit(event);
  };
  const checkOf = (name: 'question' | 'passage' | 'explanation') => (values: QuestionValues) => {
    const problem = markdownProblem(values[name]);
    return problem ? t(problem.phrase, { label: fields[name].label, ...problem.values }) : undefined;
  };
  function reveal(name: 'passage' | 'skill'): void {
    flushSync(() => (name === 'passage' ? setShowsPassage(true) : setShowsSkill(true)));
    methods.setFocus(name);
  }
  function pickPassage(picked: string): void {
    methods.setValue('passage', picked, { shouldDirty: true });
    setOpened(null);
  }

  return (
    <FormDialog
      {...{ title, submitLabel, onClose }}
      form={{ ...form, onSubmit: submit(false) }}
      isWide
      otherAction={
        another && (
          <Button disabled={form.isSubmitting} onClick={submit(true)}>
            {another.label}
          </Button>
        )
      }
    >
      {lead}
      <FieldRow>
        <SelectInput control={control} name="type" field={fields.type} options={optionsFrom(questionTypeNames, t)} />
        <TextInput control={control} name="points" field={pointsField} inputMode="numeric" />
      </FieldRow>
      {showsPassage && (
        <div>
          <RichTextInput
            control={control}
            name="passage"
            field={fields.passage}
            size="block"
            hint={t(text.passageHint)}
            check={checkOf('passage')}
            isOptional
          />
          {courseId !== undefined && !passage && (
            <Button size="small" startIcon={<BookOpenText size={16} />} onClick={() => setOpened('passages')}>
              {t(text.pickPassage)}
            </Button>
          )}
        </div>
      )}
      <RichTextInput
        control={control}
        name="question"
        field={fields.question}
        size="block"
        check={checkOf('question')}
      />
      {props.isFollowing && <FocusQuestion setFocus={methods.setFocus} />}
      <KeyFields control={control} />
      <RichTextInput
        control={control}
        name="explanation"
        field={fields.explanation}
        size="block"
        hint={t(text.explanationHint)}
        check={checkOf('explanation')}
        isOptional
      />
      {showsSkill && (
        <FieldRow>
          <SkillInput control={control} name="skill" courseId={courseId} hint={t(text.skillHint)} isOptional />
          <SelectInput
            control={control}
            name="difficulty"
            field={fields.difficulty}
            options={optionsFrom(difficultyNames, t)}
            isOptional
          />
        </FieldRow>
      )}
      {children}
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1 }}>
        {!showsPassage && (
          <Button size="small" startIcon={<BookOpenText size={16} />} onClick={() => reveal('passage')}>
            {t(text.addPassage)}
          </Button>
        )}
        {!showsSkill && (
          <Button size="small" startIcon={<Tag size={16} />} onClick={() => reveal('skill')}>
            {t(text.classify)}
          </Button>
        )}
        <Button size="small" startIcon={<Eye size={16} />} onClick={() => setOpened('preview')}>
          {t(text.preview)}
        </Button>
      </Stack>
      {opened === 'passages' && courseId !== undefined && (
        <PassagePicker courseId={courseId} onPick={pickPassage} onClose={() => setOpened(null)} />
      )}
      {opened === 'preview' && (
        <StudentPreview question={questionFrom(methods.getValues())} onClose={() => setOpened(null)} />
      )}
    </FormDialog>
  );
}
