import { Injectable } from '@nestjs/common';
import { expressionBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import {
  Config,
  DatabaseService,
  EncodedPage,
  isAmong,
  prepareQuery,
  type Page,
  type Placeholders,
  type Tables,
} from '../../../platform';
import { presentCourse, type CourseResponse } from '../courses.responses';
import { preparePages } from './course-page-query';
import { CoursePagesService, type CourseScope, type CourseSearch } from './course-pages.service';
import { listedCourses, toListedCourse } from './listed-courses';

/** About 10,000 courses. */
const MOST_BYTES = 16 * 1024 * 1024;

/** PostgreSQL gives a row a new `xmin` whenever it is changed. A cover is never changed, only replaced. */
const ROW_VERSIONS = (['courses', 'users', 'categories'] as const).map(
  (table) => sql`${expressionBuilder<Tables, typeof table>().table(table)}.XMIN`,
);
const VERSION = sql<string>`concat_ws(' ', ${sql.join(ROW_VERSIONS)})`.as('version');

const VERSION_PAGES = preparePages((kysely, page) =>
  kysely
    .selectFrom(page)
    .innerJoin('courses', 'courses.id', 'page.id')
    .leftJoin('users', 'users.id', 'courses.teacherId')
    .leftJoin('categories', 'categories.id', 'courses.categoryId')
    .select(['page.id', 'page.total', VERSION])
    .orderBy('page.place'),
);

const VERSIONED_COURSES = prepareQuery((kysely, { ids }: Placeholders<{ ids: number[] }>) =>
  listedCourses(kysely)
    .select(VERSION)
    .where((eb) => isAmong(eb.ref('courses.id'), ids)),
);

interface Card {
  version: string;
  json: Uint8Array;
}

export type CardPage = Page<CourseResponse> | EncodedPage;

/**
 * Most of a catalogue page's cost is in reading its courses and writing them as JSON, so that JSON is kept. It is never
 * stale: each request asks which courses are on the page and at which version, and reads again those that have changed.
 */
@Injectable()
export class CourseCardsService {
  private readonly kept = new LRUCache<number, Card>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ json }) => json.length,
  });

  constructor(
    private readonly database: DatabaseService,
    private readonly pages: CoursePagesService,
    private readonly config: Config,
  ) {}

  async page(scope: CourseScope, query: CourseSearch): Promise<CardPage> {
    if (!this.config.caches) return (await this.pages.list(scope, query)).map(presentCourse);
    const { items, total } = await this.pages.select(VERSION_PAGES, scope, query);
    const cards = new Map(
      items.map(({ id, version }) => {
        const card = this.kept.get(id);
        return [id, card?.version === version ? card.json : null];
      }),
    );
    const changed = items.map(({ id }) => id).filter((id) => !cards.get(id));
    if (changed.length > 0) for (const [id, json] of await this.renew(changed)) cards.set(id, json);
    return new EncodedPage(
      [...cards.values()].filter((json) => json !== null),
      total,
    );
  }

  private async renew(ids: number[]): Promise<[id: number, json: Uint8Array][]> {
    return (await this.database.run(VERSIONED_COURSES, { ids })).map((row) => {
      const course = presentCourse(toListedCourse(row));
      // A small Buffer is cut from a shared pool, and keeping it would keep the whole pool in memory.
      const json = new TextEncoder().encode(JSON.stringify(course));
      this.kept.set(course.id, { version: row.version, json });
      return [course.id, json];
    });
  }
}
