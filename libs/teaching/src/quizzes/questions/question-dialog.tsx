import { questionOf, type Field, type Question } from '@mirqat/domain';
import { useApiForm, useLocale } from '@mirqat/ui-rtl';
import { useState, type ReactNode } from 'react';
import { QuestionForm, useSaveChoice } from './question-form';
import { checkedQuestion, followingValues, valuesOf, type QuestionValues } from './question-values';
import { text } from './text';

export interface PointsRule {
  field: Field<number>;
  initial: number;
}

interface Props {
  /** Leave it out to write new ones. */
  question?: Question;
  /** Whose skills and passages are suggested. */
  courseId?: number;
  points: PointsRule;
  /** Called for each question, since "keep and add another" leaves the dialog open. */
  onKeep: (question: Question) => void;
  onClose: () => void;
}

interface RoundProps extends Props {
  start: QuestionValues;
  isFollowing: boolean;
  onNext: (start: QuestionValues) => void;
}

function Round({ question, courseId, points, start, isFollowing, onKeep, onNext, onClose }: RoundProps): ReactNode {
  const { t } = useLocale();
  const choice = useSaveChoice();
  const form = useApiForm({
    defaultValues: start,
    draftKey: `quiz-question.${question?.question ?? ''}`,
    isLongWork: true,
    submit(values) {
      const isUntouched = question && JSON.stringify(values) === JSON.stringify(start);
      onKeep(isUntouched ? questionOf(question) : checkedQuestion(values));
      if (choice.wantsAnother()) onNext(followingValues(values));
      else onClose();
      return Promise.resolve();
    },
  });
  return (
    <QuestionForm
      {...{ form, courseId, isFollowing, onClose }}
      title={t(question ? text.editTitle : text.addTitle)}
      submitLabel={t(text.keep)}
      another={question ? undefined : { ...choice, label: t(text.keepAndAdd) }}
      pointsField={points.field}
    />
  );
}

/** Edits one question of a quiz's form. Nothing is saved until the quiz is. */
export function QuestionDialog(props: Props): ReactNode {
  const [{ round, start }, setRound] = useState(() => ({
    round: 0,
    start: valuesOf(props.question, props.points.initial),
  }));
  return (
    <Round
      key={round}
      {...props}
      start={start}
      isFollowing={round > 0}
      onNext={(next) => setRound({ round: round + 1, start: next })}
    />
  );
}
