import { nearestWord } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type SqlBool } from 'kysely';
import { DatabaseService, Transactional } from '../../../platform';
import { CatalogueSearchService } from './catalogue-search.service';
import { wordKey } from './course-matches';
import { subjectWords } from './loose-search';

/** Lower than pg_trgm's default, since one wrong letter spoils half the trigrams of a short Arabic word. */
const LEAST_SIMILARITY = 0.25;
const WORDS_TRIED = 20;
const MOST_WORDS = 5;

/** Offers a near spelling, from the words of listed courses, for a search that found nothing. */
@Injectable()
export class SpellingService {
  constructor(
    private readonly database: DatabaseService,
    private readonly search: CatalogueSearchService,
  ) {}

  /** Null if the query finds something once its filters are removed, or if the corrected query finds nothing either. */
  @Transactional()
  async suggest(query: string): Promise<string | null> {
    const words = subjectWords(query);
    if (words.length > MOST_WORDS || (await this.finds(query))) return null;
    await this.database.kysely
      .selectNoFrom(
        sql`set_config('pg_trgm.word_similarity_threshold', ${String(LEAST_SIMILARITY)}, TRUE)`.as('threshold'),
      )
      .execute();
    const corrected: string[] = [];
    for (const word of words) corrected.push((await this.nearest(word)) ?? word);
    const suggestion = corrected.join(' ');
    return (await this.finds(suggestion)) ? suggestion : null;
  }

  /** The vocabulary is folded, so each near word is read from a course that has it as its teacher spelt it. */
  private async nearest(word: string): Promise<string | null> {
    const nearWords = this.database.kysely
      .selectFrom('courseVocabulary')
      .select((eb) => ['word', eb.fn<number>('word_similarity', [eb.val(word), 'word']).as('likeness')])
      .where((eb) => sql<SqlBool>`${word} <% ${eb.ref('word')}`)
      .orderBy('likeness', 'desc')
      .orderBy('word');
    const courses = await this.database.kysely
      .selectFrom(nearWords.as('near'))
      .crossJoinLateral((eb) =>
        eb
          .selectFrom('courseWords')
          .innerJoin('courses', 'courses.id', 'courseId')
          .select(['titleAr', 'title', 'descriptionAr', 'description', 'teacherId'])
          .where('courseWords.word', '=', wordKey(eb.ref('near.word')))
          .where('status', '=', 'published')
          .orderBy('courseId')
          .limit(1)
          .as('course'),
      )
      .leftJoin('users', 'users.id', 'teacherId')
      .select(['titleAr', 'title', 'firstName', 'lastName', 'descriptionAr', 'description'])
      .orderBy('likeness', 'desc')
      .orderBy('near.word')
      .limit(WORDS_TRIED)
      .execute();
    return nearestWord(word, courses.flatMap((texts) => Object.values(texts).filter(Boolean)).join(' '));
  }

  private async finds(q: string): Promise<boolean> {
    return (await this.search.count({ q })) > 0;
  }
}
