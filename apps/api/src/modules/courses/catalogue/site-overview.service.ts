import { SITE_PAGES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, NullableOutput, Output } from '../../../platform';
import { TEACHER_TOTALS } from '../teachers/teacher-directory.service';

export class SiteFiguresResponse {
  @Output() students!: number;
  @Output() teachers!: number;
  @Output() courses!: number;
  @NullableOutput(Number) rating!: number | null;
}

export class SitemapEntryResponse {
  @Output() path!: string;
  @Output() updatedAt!: Date;
}

/** A sitemap file holds 50,000 addresses, and the storefront adds a few of its own. */
const MOST_SITEMAP_ENTRIES = 49_900;

/** The whole site in brief, for the sign-in page and for search engines. */
@Injectable()
export class SiteOverviewService {
  constructor(private readonly database: DatabaseService) {}

  figures(): Promise<SiteFiguresResponse> {
    return this.database.row(
      `SELECT (SELECT coalesce(sum(count), 0)::bigint FROM row_counts WHERE list = 'users' AND kind = 'student') AS students,
         count(*) FILTER (WHERE teacher_id <> 0 AND courses > 0) AS teachers, coalesce(sum(courses), 0)::bigint AS courses,
         sum(stars)::float8 / nullif(sum(reviews), 0) AS rating
       FROM ${TEACHER_TOTALS}`,
    );
  }

  async sitemap(): Promise<SitemapEntryResponse[]> {
    const entries = await this.database.rows<SitemapEntryResponse>(
      `SELECT CASE WHEN slug = ANY($1) THEN '/' ELSE '/pages/' END || slug AS path, updated_at AS "updatedAt"
       FROM content_items WHERE status = 'published'
       UNION ALL
       SELECT '/course/' || id, updated_at FROM courses WHERE status = 'published'
       UNION ALL
       SELECT '/teachers/' || teacher_id, max(updated_at) FROM courses JOIN users ON users.id = teacher_id
       WHERE status = 'published' AND suspended_at IS NULL GROUP BY teacher_id
       ORDER BY 2 DESC LIMIT ${MOST_SITEMAP_ENTRIES}`,
      [SITE_PAGES],
    );
    return entries.map((entry) => ({ ...entry, path: encodeURI(entry.path) }));
  }
}
