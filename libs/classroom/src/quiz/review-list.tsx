import type { AttemptQuestionResponse, QuizSectionResponse } from '@mirqat/api-client';
import { Fragment, type ReactNode } from 'react';
import { QuestionReview } from './attempt-review';
import { repeatsPassage } from './question-card';
import { SectionHeading } from './section-list';

interface Props {
  sections: QuizSectionResponse[];
  questions: AttemptQuestionResponse[];
  /** What stands at the foot of a question. */
  children: (question: AttemptQuestionResponse) => ReactNode;
}

/** An attempt's questions under their sections. */
export function ReviewList({ sections, questions, children }: Props): ReactNode {
  return questions.map((question, index) => (
    <Fragment key={question.id}>
      {question.section !== questions[index - 1]?.section && <SectionHeading section={sections[question.section]} />}
      <QuestionReview question={question} isPassageFolded={repeatsPassage(questions, index)}>
        {children(question)}
      </QuestionReview>
    </Fragment>
  ));
}
