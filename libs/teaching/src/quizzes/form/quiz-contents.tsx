import { quizWords } from '@mirqat/classroom';
import {
  MAX_DRAWS,
  MAX_QUESTIONS,
  MAX_QUIZ_SECTIONS,
  parseField,
  Problem,
  quizFields,
  quizProblems,
  totalPoints,
} from '@mirqat/domain';
import { counts, useLocale } from '@mirqat/ui-rtl';
import { Alert, Button, Divider, Stack, Typography } from '@mui/material';
import { ChevronDown, Layers, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, useFieldArray, useWatch } from 'react-hook-form';
import type { PointsRule } from '../questions/question-dialog';
import { questionText } from '../text';
import { DrawList } from './draw-list';
import { KeysShown } from './keys-shown';
import { QuestionList } from './question-list';
import { SectionCard } from './section-card';
import { examText as text } from './text';
import { countIn, type ListedQuestion, type QuizForm, type QuizValues } from './use-quiz-form';

/** As in the aptitude test. */
const SECTION_MINUTES = '25';

interface Props {
  form: QuizForm;
  points: PointsRule;
  /** Hides the delete button of the only question. */
  keepsOne?: boolean;
  /** Shows the bank and the draws from the start. */
  startsAsExam?: boolean;
}

/** What a quiz asks. The bank, draws, sections and keys stay out of sight until they are asked for or in use. */
export function QuizContents(props: Props): ReactNode {
  const { form, points, keepsOne = false, startsAsExam = false } = props;
  const { control, drawsError } = form;
  const { t } = useLocale();

  function validate(value: ListedQuestion[], { draws }: QuizValues): string | undefined {
    if (value.length === 0) return draws.length === 0 ? t(quizProblems.noQuestions) : undefined;
    const parsed = parseField(quizFields.questions, value);
    return parsed instanceof Problem ? t(parsed.phrase, parsed.values) : undefined;
  }

  const { field, fieldState } = useController({ control, name: 'questions', rules: { validate } });
  const questions = field.value;
  const drawRows = useFieldArray({ control, name: 'draws' });
  const sectionRows = useFieldArray({ control, name: 'sections' });
  const [draws, sections, keysShown, course] = useWatch({
    control,
    name: ['draws', 'sections', 'keysShown', 'courseId'],
  });
  const [isExam, setIsExam] = useState(startsAsExam);
  if (!isExam && (draws.length > 0 || sections.length > 0 || keysShown !== 'attempts_used')) setIsExam(true);

  const courseId = Number(course) || undefined;
  const drawn = draws.reduce((total, { count }) => total + countIn(count), 0);
  const sectionNames = sections.map(({ title }, index) => ({
    value: String(index),
    label: title || t(text.section, { number: index + 1 }),
  }));

  const setQuestions = (all: ListedQuestion[]): void => field.onChange(all.toSorted((a, b) => a.section - b.section));

  function renumber(newIndexOf: (section: number) => number): void {
    setQuestions(questions.map((question) => ({ ...question, section: newIndexOf(question.section) })));
    drawRows.replace(draws.map((draw) => ({ ...draw, section: newIndexOf(draw.section) })));
  }

  function moveUp(index: number): void {
    renumber((section) => (section === index ? index - 1 : section === index - 1 ? index : section));
    sectionRows.swap(index - 1, index);
  }

  function removeSection(index: number): void {
    renumber((section) => Math.max(0, section >= index ? section - 1 : section));
    sectionRows.remove(index);
  }

  function addSection(): void {
    const numbers = sections.length === 0 ? [1, 2] : [sections.length + 1];
    sectionRows.append(numbers.map((number) => ({ title: t(text.section, { number }), timeLimit: SECTION_MINUTES })));
  }

  function addDraw(section: number): void {
    drawRows.append({ skill: '', difficulty: '', count: '', section });
    // A quiz that was refused for having no questions now has some.
    if (fieldState.error) setQuestions(questions);
  }

  const partOf = (section: number): ReactNode => (
    <QuestionList
      {...{ questions, section, courseId, points }}
      onChange={setQuestions}
      sections={sectionNames}
      room={Math.max(0, MAX_QUESTIONS - questions.length - drawn)}
      canRemove={!keepsOne || questions.length + draws.length > 1}
      offersBank={isExam}
      moreButtons={
        isExam &&
        draws.length < MAX_DRAWS && (
          <Button startIcon={<Shuffle size={18} />} onClick={() => addDraw(section)}>
            {t(text.addDraw)}
          </Button>
        )
      }
    >
      <DrawList
        {...{ control, section, courseId }}
        values={{ draws, questions }}
        rows={drawRows}
        sections={sectionNames}
        error={drawsError}
      />
    </QuestionList>
  );

  const asked = t(quizWords.questions, { count: questions.length + drawn });
  const total =
    drawn > 0
      ? t(text.withDraws, { questions: asked, drawn })
      : t(questionText.total, { questions: asked, points: t(quizWords.points, { count: totalPoints(questions) }) });
  const minutes = sections.reduce((sum, { timeLimit }) => sum + countIn(timeLimit), 0);

  return (
    <Stack spacing={1.5}>
      <Typography color="textSecondary">{questions.length + drawn === 0 ? t(questionText.empty) : total}</Typography>
      {sectionRows.fields.length === 0 ? (
        partOf(0)
      ) : (
        <>
          <Typography variant="body2" color="textSecondary">
            {t(text.sectionsHint)} {t(text.totalTime, { time: t(counts.minutes, { count: minutes }) })}
          </Typography>
          {sectionRows.fields.map(({ id }, index) => (
            <SectionCard
              key={id}
              control={control}
              index={index}
              onMoveUp={() => moveUp(index)}
              onRemove={() => removeSection(index)}
            >
              {partOf(index)}
            </SectionCard>
          ))}
        </>
      )}
      {fieldState.error && <Alert severity="error">{fieldState.error.message}</Alert>}
      {/* One button turns into the other, so that the keyboard's focus stays. A double click counts once. */}
      <Button
        startIcon={isExam ? <Layers size={18} /> : <ChevronDown size={18} />}
        color={isExam ? 'primary' : 'inherit'}
        size={isExam ? 'medium' : 'small'}
        disabled={sections.length >= MAX_QUIZ_SECTIONS}
        onClick={({ detail: clicks }) => (isExam && clicks < 2 ? addSection() : setIsExam(true))}
        sx={{ alignSelf: 'start', textAlign: 'start' }}
      >
        {t(isExam ? (sections.length > 0 ? text.addSection : text.split) : text.more)}
      </Button>
      {isExam && (
        <>
          <Divider />
          <KeysShown control={control} />
        </>
      )}
    </Stack>
  );
}
