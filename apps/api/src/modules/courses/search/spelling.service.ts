import { nearestWord } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, Transactional } from '../../../platform';
import { CatalogueSearchService } from './catalogue-search.service';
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

  /** Null if the search finds something without its filters, and unless the corrected one does. */
  @Transactional()
  async suggest(query: string): Promise<string | null> {
    const words = subjectWords(query);
    if (words.length > MOST_WORDS || (await this.finds(query))) return null;
    await this.database.rows(`SELECT set_config('pg_trgm.word_similarity_threshold', $1, true)`, [
      String(LEAST_SIMILARITY),
    ]);
    const corrected: string[] = [];
    for (const word of words) corrected.push((await this.nearest(word)) ?? word);
    const suggestion = corrected.join(' ');
    return (await this.finds(suggestion)) ? suggestion : null;
  }

  /** The vocabulary is folded, so each near word is read from a course that has it as its teacher spelt it. */
  private async nearest(word: string): Promise<string | null> {
    const courses = await this.database.rows<{ text: string }>(
      `SELECT concat_ws(' ', title_ar, title, first_name, last_name, description_ar, description) AS text
       FROM (SELECT word, word_similarity($1, word) AS likeness FROM course_vocabulary WHERE $1 <% word ORDER BY 2 DESC, 1) near,
         LATERAL (SELECT courses.* FROM course_words JOIN courses ON courses.id = course_id
                  WHERE course_words.word = word_key(near.word) AND status = 'published' ORDER BY course_id LIMIT 1) course
         LEFT JOIN users ON users.id = teacher_id
       ORDER BY likeness DESC, near.word LIMIT ${WORDS_TRIED}`,
      [word],
    );
    return nearestWord(word, courses.map(({ text }) => text).join(' '));
  }

  private async finds(q: string): Promise<boolean> {
    return (await this.search.count({ q })) > 0;
  }
}
