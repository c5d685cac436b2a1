import { SITE_PAGES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { countOf, DatabaseService, isAmong, orZero } from '../../../platform';
import { TEACHER_TOTALS } from '../teachers/teacher-totals';
import type { SiteFiguresResponse, SitemapEntryResponse } from './catalogue.responses';

/** A sitemap file holds 50,000 addresses, and the storefront adds a few of its own. */
const MOST_SITEMAP_ENTRIES = 49_900;

/** The whole site in brief, for the sign-in page and for search engines. */
@Injectable()
export class SiteOverviewService {
  constructor(private readonly database: DatabaseService) {}

  async figures(): Promise<SiteFiguresResponse> {
    const { teachers, courses, stars, reviews } = await this.database.kysely
      .selectFrom(TEACHER_TOTALS)
      .select(({ fn }) => [
        fn.countAll<number>().filterWhere('teacherId', '<>', 0).filterWhere('courses', '>', 0).as('teachers'),
        orZero(fn.sum<number>('courses')).as('courses'),
        orZero(fn.sum<number>('stars')).as('stars'),
        orZero(fn.sum<number>('reviews')).as('reviews'),
      ])
      .executeTakeFirstOrThrow();
    const students = await countOf(this.database, 'users', { kind: 'student' });
    return { students, teachers, courses, rating: reviews === 0 ? null : stars / reviews };
  }

  async sitemap(): Promise<SitemapEntryResponse[]> {
    const { kysely } = this.database;
    const pages = kysely
      .selectFrom('contentItems')
      .select((eb) => {
        const folder = eb
          .case()
          .when(isAmong(eb.ref('slug'), SITE_PAGES))
          .then('/')
          .else('/pages/')
          .end();
        return [sql<string>`${folder} || ${eb.ref('slug')}`.as('path'), 'updatedAt'];
      })
      .where('status', '=', 'published');
    const listed = kysely.selectFrom('courses').where('status', '=', 'published');
    const courses = listed.select((eb) => [sql<string>`'/course/' || ${eb.ref('id')}`.as('path'), 'updatedAt']);
    const teachers = listed
      .innerJoin('users', 'users.id', 'teacherId')
      .select((eb) => [
        sql<string>`'/teachers/' || ${eb.ref('teacherId')}`.as('path'),
        eb.fn.max('updatedAt').as('updatedAt'),
      ])
      .where('suspendedAt', 'is', null)
      .groupBy('teacherId');
    const entries = await pages
      .unionAll(courses)
      .unionAll(teachers)
      .orderBy('updatedAt', 'desc')
      .limit(MOST_SITEMAP_ENTRIES)
      .execute();
    return entries.map((entry) => ({ ...entry, path: encodeURI(entry.path) }));
  }
}
