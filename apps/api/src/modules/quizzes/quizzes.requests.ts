import {
  answerField,
  ATTEMPT_STATUSES,
  booleanRule,
  choiceRule,
  DEFAULT_PASSING_SCORE,
  DEFAULT_TIME_LIMIT,
  examFields,
  idRule,
  sectionIndexField,
  type Draw,
  type KeyPolicy,
  type QuizSection,
  markFields,
  questionFields,
  quizFields,
  revisionField,
  type AttemptStatus,
  type QuestionEdit,
} from '@mirqat/domain';
import { EditRequest, eitherSpelling, Input, listLabels, PageQuery, SearchQuery } from '../../platform';
import { ItemRulesRequest, withoutRules } from '../courses';
import type { Quiz } from './quizzes.entities';

class QuizRequest extends ItemRulesRequest {
  @Input(quizFields.description, 'clearable') description?: string | null;
  @Input(quizFields.timeLimit, 'clearable') timeLimit?: number | null;
  @Input(quizFields.timeLimit, 'clearable') duration?: number | null;
  @Input(quizFields.passingScore, 'clearable') passingScore?: number | null;
  @Input(quizFields.maxAttempts, 'clearable') maxAttempts?: number | null;
  @Input(quizFields.shuffleQuestions, 'optional') shuffleQuestions?: boolean;
  @Input(quizFields.shuffleOptions, 'optional') shuffleOptions?: boolean;
  @Input(quizFields.isPublished, 'optional') isActive?: boolean;
  @Input(quizFields.isPublished, 'optional') isPublished?: boolean;
  @Input(quizFields.questions, 'keepable') questions?: QuestionEdit[];
  @Input(examFields.draws, 'keepable') draws?: Draw[];
  /** With sections, the time limit is the sum of theirs. */
  @Input(examFields.sections, 'keepable') sections?: QuizSection[];
  @Input(examFields.keysShown, 'optional') keysShown?: KeyPolicy;
  @Input(examFields.keysOn, 'clearable') keysOn?: string | null;
}

export class CreateQuizRequest extends QuizRequest {
  @Input(quizFields.title) title!: string;
  @Input(quizFields.course) courseId!: number;
}

export class UpdateQuizRequest extends QuizRequest {
  @Input(quizFields.title, 'keepable') title?: string;
  @Input(quizFields.course, 'optional') courseId?: number;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

type Setting = 'courseId' | 'title' | 'description' | 'timeLimit' | 'passingScore' | 'maxAttempts';
type Plan = 'draws' | 'sections' | 'keysShown' | 'keysOn';
type Switch = 'shuffleQuestions' | 'shuffleOptions' | 'isPublished';

/** An absent field is kept; null clears it. */
export type QuizChanges = Partial<Pick<Quiz, Setting | Plan | Switch>> & {
  questions?: QuestionEdit[];
  rules?: ItemRulesRequest;
};

/** Resolves second spellings. A time limit or passing score that is sent blank goes back to its default. */
export function quizChangesFrom(request: UpdateQuizRequest): QuizChanges {
  const { timeLimit, duration, passingScore, isActive, isPublished, ...sameName } = withoutRules(request);
  const minutes = eitherSpelling(timeLimit, duration);
  return {
    ...sameName,
    rules: request,
    timeLimit: minutes === null ? DEFAULT_TIME_LIMIT : minutes,
    passingScore: passingScore === null ? DEFAULT_PASSING_SCORE : passingScore,
    isPublished: isActive ?? isPublished,
  };
}

const deletedField = { label: listLabels.status, rule: booleanRule };

export class CourseQuizzesQuery extends PageQuery {
  /** Lists instead the deleted quizzes at which the caller has an attempt. */
  @Input(deletedField, 'optional') deleted?: boolean;
}

export class QuizListQuery extends SearchQuery {
  /** Lists instead the deleted quizzes whose attempts were kept. */
  @Input(deletedField, 'optional') deleted?: boolean;
  @Input(quizFields.course, 'optional') courseId?: number;
}

export class AttemptListQuery extends SearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(ATTEMPT_STATUSES) }, 'optional') status?: AttemptStatus;
}

export class EssayListQuery extends PageQuery {
  @Input(quizFields.course, 'optional') courseId?: number;
}

const questionIdField = { label: questionFields.question.label, rule: idRule };

export class SaveAnswerRequest {
  @Input(questionIdField) questionId!: number;
  /** Blank takes the answer back. */
  @Input(answerField, 'clearable') answer?: unknown;
}

export class FlagQuestionRequest {
  @Input(questionIdField) questionId!: number;
  @Input(examFields.isFlagged) isFlagged!: boolean;
}

export class FinishSectionRequest {
  /** Its index. Naming it keeps a retry from ending the next one too. */
  @Input(sectionIndexField) section!: number;
}

export class MarkEssayRequest extends EditRequest {
  @Input(markFields.points(), 'keepable') points?: number;
  @Input(markFields.feedback, 'clearable') feedback?: string | null;
}

export class RegradeRequest {
  @Input(questionIdField) questionId!: number;
}
