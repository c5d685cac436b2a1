import {
  FINDINGS,
  QUESTION_TYPES,
  TEXT_FORMATS,
  type Finding,
  type QuestionType,
  type TextFormat,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse, LessonTitleResponse } from '../../courses';
import { PersonResponse } from '../../users';

export class SkillDayResponse {
  /** In the site's zone. */
  @Output() day!: string;
  /** The level at the end of that day. */
  @Output() level!: number;
}

export class SkillProgressResponse {
  @Output() skill!: string;
  /** The percentage earned in the latest answers. Null while there are too few. */
  @NullableOutput(Number) level!: number | null;
  @Output() answerCount!: number;
  /** The latest days on which the student answered, oldest first. */
  @Output([SkillDayResponse]) days!: SkillDayResponse[];
}

class StudiedSkillResponse extends SkillProgressResponse {
  @Output() canPractise!: boolean;
  /** Null unless students can open it. */
  @NullableOutput(LessonTitleResponse) lesson!: LessonTitleResponse | null;
}

export class SkillReportResponse {
  @Output() course!: CourseTitleResponse;
  /** Weakest first, and then those that have no level yet. */
  @Output([StudiedSkillResponse]) skills!: StudiedSkillResponse[];
  /** Null while no skill has a level, and when all that have one are at 100. */
  @NullableOutput(String) weakestSkill!: string | null;
  /** Some answers are left out, because their marks are not shown now. */
  @Output() hasHiddenAnswers!: boolean;
  @Output() dueCount!: number;
  /** The next day on which another mistake returns. */
  @NullableOutput(String) nextReviewOn!: string | null;
}

export class ClassSkillResponse {
  @Output() skill!: string;
  @Output() questionCount!: number;
  @Output() practiceCount!: number;
  /** The present students who have answered enough to have a level. */
  @Output() studentCount!: number;
  @Output() weakCount!: number;
  /** The present students whom the mean rests on, however few answers each gave. */
  @Output() answeredCount!: number;
  /** The mean of their levels. Null until the class has given enough answers. */
  @NullableOutput(Number) level!: number | null;
  @NullableOutput(LessonTitleResponse) lesson!: LessonTitleResponse | null;
}

export class WeakStudentResponse extends PersonResponse {
  @Output() skill!: string;
  @Output() level!: number;
  /** How many answers the level rests on. */
  @Output() answerCount!: number;
}

export class GivenAnswerResponse {
  /** In words. For true or false it is 1 or 0. */
  @Output() answer!: string;
  @Output() isKey!: boolean;
  @Output() count!: number;
  /** How many of them are in the stronger half of the class. */
  @Output() strongCount!: number;
}

export class QuestionFindingResponse {
  /** Its id in the bank. */
  @Output() id!: number;
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @NullableOutput(String) skill!: string | null;
  @ChoiceOutput(FINDINGS) finding!: Finding;
  /** One for each student: their first. */
  @Output() answerCount!: number;
  @Output() strongCount!: number;
  /** The percentage that those answers earned. */
  @Output() score!: number;
  /** The commonest first. The key is always among them. */
  @Output([GivenAnswerResponse]) answers!: GivenAnswerResponse[];
}
