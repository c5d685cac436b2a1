import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config, DatabaseService, EncodedPage, type Page } from '../../../platform';
import { CoursePagesService, LISTED_COURSE, type CourseScope, type CourseSearch } from './course-pages.service';
import { presentCourse, type CourseResponse } from '../courses.responses';

/** About 10,000 courses. */
const MOST_BYTES = 16 * 1024 * 1024;

/** PostgreSQL gives a row a new `xmin` whenever it is changed. A cover is never changed, only replaced. */
const VERSION = `concat_ws(' ', course.xmin, teacher.xmin, category.xmin)`;
const VERSIONS = {
  columns: `course.id, ${VERSION}`,
  joins: `LEFT JOIN users teacher ON teacher.id = course.teacher_id
    LEFT JOIN categories category ON category.id = course.category_id`,
  read: ([id, version]: unknown[]) => ({ id: id as number, version: version as string }),
};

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
    const { items, total } = await this.pages.select(VERSIONS, scope, query);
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
    const { columns, joins, read } = this.database.shape(LISTED_COURSE);
    const rows = await this.database.arrays(
      `SELECT ${columns}, ${VERSION} FROM courses course ${joins} WHERE course.id = ANY($1)`,
      [ids],
    );
    return rows.map((row) => {
      const course = presentCourse(read(row));
      // Not a small Buffer, which would hold on to the whole pool that it was cut from.
      const json = new TextEncoder().encode(JSON.stringify(course));
      this.kept.set(course.id, { version: row.at(-1) as string, json });
      return [course.id, json];
    });
  }
}
