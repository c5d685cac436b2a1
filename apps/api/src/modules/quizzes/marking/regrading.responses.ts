import { QUESTION_TYPES, TEXT_FORMATS, type QuestionType, type TextFormat } from '@mirqat/domain';
import { ChoiceOutput, Output } from '../../../platform';

export class EarlierKeyResponse {
  /** The question as those attempts were asked it. */
  @Output() question!: string;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  /** The right options' texts, `1` or `0` for true or false, the accepted spellings or values, or a line for each pair or place. */
  @Output([String]) key!: string[];
  @Output() attempts!: number;
  /** False where today's right option was not among those offered. */
  @Output() canRegrade!: boolean;
}

/** A question that some attempts hold with another key than today's. */
export class KeyChangeResponse {
  @Output() questionId!: number;
  /** Its place in the quiz, from 1. Drawn questions follow the quiz's own. */
  @Output() number!: number;
  @Output() isDrawn!: boolean;
  @Output() question!: string;
  @ChoiceOutput(TEXT_FORMATS) format!: TextFormat;
  @ChoiceOutput(QUESTION_TYPES) type!: QuestionType;
  @Output([String]) key!: string[];
  @Output([EarlierKeyResponse]) earlier!: EarlierKeyResponse[];
  @Output() isRegrading!: boolean;
}
