import { QUESTION_TYPES, type QuestionType } from '@mirqat/domain';
import { ChoiceOutput, Output } from '../../../platform';

export class EarlierKeyResponse {
  /** The question as those attempts were asked it. */
  @Output() question!: string;
  /** An option's text, `1` or `0` for true or false, or a short answer's spellings. */
  @Output([String]) key!: string[];
  @Output() attempts!: number;
  /** False where today's right option was not among those offered. */
  @Output() canRegrade!: boolean;
}

/** A question that some attempts hold with another key than today's. */
export class KeyChangeResponse {
  @Output() questionId!: number;
  /** Its place in the quiz, from 1. */
  @Output() number!: number;
  @Output() question!: string;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output([String]) key!: string[];
  @Output([EarlierKeyResponse]) earlier!: EarlierKeyResponse[];
  @Output() isRegrading!: boolean;
}
