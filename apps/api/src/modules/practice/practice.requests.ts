import { answerField, idRule, practiceFields, questionFields, type Finding } from '@mirqat/domain';
import { Input, PageQuery } from '../../platform';

export class StartRoundRequest {
  /** Without one, the round is a review of the mistakes that are due. */
  @Input(questionFields.skill, 'optional') skill?: string;
}

export class PracticeAnswerRequest {
  @Input({ label: questionFields.question.label, rule: idRule }) questionId!: number;
  /** Blank says that the student does not know, which counts as a mistake. */
  @Input(answerField, 'clearable') answer?: unknown;
}

export class SkillLessonRequest {
  @Input(questionFields.skill) skill!: string;
  /** Blank leaves the skill with no lesson. */
  @Input(practiceFields.lesson, 'clearable') lessonId?: number | null;
}

export class WeakStudentsQuery extends PageQuery {
  /** Without one, a student is listed for each skill in which they are weak. */
  @Input(questionFields.skill, 'optional') skill?: string;
}

export class FindingsQuery extends PageQuery {
  @Input(practiceFields.finding, 'optional') finding?: Finding;
}
