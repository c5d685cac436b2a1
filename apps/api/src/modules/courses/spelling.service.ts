import { nearestWord } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Database, matchesSearch, Transactional } from '../../platform';
import { Course } from './course.entity';
import { subjectWords } from './loose-search';

/** Lower than pg_trgm's default, since one wrong letter spoils half the trigrams of a short Arabic word. */
const LEAST_SIMILARITY = 0.25;
const COURSES_READ = 20;
const MOST_WORDS = 5;

/** Offers a near spelling, from the words of listed courses, for a search that found nothing. */
@Injectable()
export class Spelling {
  constructor(private readonly database: Database) {}

  /** Null unless the corrected search finds something. */
  @Transactional()
  async suggest(query: string): Promise<string | null> {
    const words = subjectWords(query);
    if (words.length > MOST_WORDS || (await this.finds(words.join(' ')))) return null;
    await this.database.rows(`SELECT set_config('pg_trgm.word_similarity_threshold', $1, true)`, [
      String(LEAST_SIMILARITY),
    ]);
    const corrected: string[] = [];
    for (const word of words) corrected.push((await this.nearest(word)) ?? word);
    const suggestion = corrected.join(' ');
    return (await this.finds(suggestion)) ? suggestion : null;
  }

  private async nearest(word: string): Promise<string | null> {
    const courses = await this.database.rows<{ text: string }>(
      `SELECT concat_ws(' ', title_ar, title, first_name, last_name, description_ar, description) AS text
       FROM courses LEFT JOIN users ON users.id = teacher_id
       WHERE status = 'published' AND $1 <% courses.search_text
       ORDER BY word_similarity($1, courses.search_text) DESC, courses.id LIMIT ${COURSES_READ}`,
      [word],
    );
    return nearestWord(word, courses.map(({ text }) => text).join(' '));
  }

  private finds(query: string): Promise<boolean> {
    const search = matchesSearch('course.searchText', query);
    return this.database.tx
      .createQueryBuilder(Course, 'course')
      .where({ status: 'published' })
      .andWhere(search.sql, search.parameters)
      .getExists();
  }
}
