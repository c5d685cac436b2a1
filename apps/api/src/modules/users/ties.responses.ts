import { NullableOutput, Output, say, type Reader } from '../../platform';
import type { Tie } from './departures.service';

export class TieResponse {
  /** The code that the deletion or the change of role would be refused with. */
  @Output() code!: string;
  /** What it is, and what ends it. */
  @Output() message!: string;
  /** Where the caller can deal with it. */
  @NullableOutput(String) url!: string | null;
}

export function presentTie({ refusal: { code, problem } }: Tie, url: string | null, reader: Reader): TieResponse {
  return { code, message: say(reader, problem.phrase, problem.values), url };
}
