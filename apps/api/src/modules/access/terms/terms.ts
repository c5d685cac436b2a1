import { endOfTerm, type AccessTerm } from '@mirqat/domain';

/** Access for a time. */
export interface Term {
  term: AccessTerm;
  /** The earliest that it begins: when it was bought, or the first day of its intake. */
  countsFrom: Date;
}

/** Lays a person's terms end to end, oldest first, so that a renewal begins only once what they had is over. */
export function endsOf(terms: readonly Term[], timeZone: string): Date[] {
  const ends: Date[] = [];
  for (const { term, countsFrom } of terms) {
    const previous = ends.at(-1);
    ends.push(endOfTerm(previous && previous > countsFrom ? previous : countsFrom, term, timeZone));
  }
  return ends;
}
