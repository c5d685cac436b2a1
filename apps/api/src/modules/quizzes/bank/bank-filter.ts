import { givenFields, isAmong, matchesSearch, type Actor, type Queries, type Select } from '../../../platform';
import type { BankFilter } from './bank.requests';
import { isInBankOf } from './bank.service';

/** The teacher's questions that a filter matches. Lists, bulk edits and exports all start from it. */
export function matchingQuestions(kysely: Queries, teacher: Actor, filter: BankFilter): Select<'bankQuestions'> {
  const { q, courseId, noCourse, skill, noSkill, difficulty, type, use, passageKey, ids } = filter;
  return kysely
    .selectFrom('bankQuestions')
    .where((eb) => isInBankOf(eb, teacher))
    .where((eb) => eb.and(givenFields({ courseId, skill, difficulty, type, use, passageKey })))
    .$if(noCourse === true, (query) => query.where('courseId', 'is', null))
    .$if(noSkill === true, (query) => query.where('skill', 'is', null))
    .$if(ids !== undefined, (query) => query.where((eb) => isAmong(eb.ref('id'), ids ?? [])))
    .where((eb) => matchesSearch(eb.ref('searchText'), q));
}
