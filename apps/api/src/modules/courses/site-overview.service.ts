import { SITE_PAGES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Database, NullableOutput, Output } from '../../platform';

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
export class SiteOverview {
  constructor(private readonly database: Database) {}

  figures(): Promise<SiteFiguresResponse> {
    return this.database.row(
      `SELECT (SELECT count(*) FROM users WHERE role = 'student' AND deleted_at IS NULL) AS students,
         count(DISTINCT teacher_id) AS teachers, count(*) AS courses,
         sum(rating * review_count) / nullif(sum(review_count), 0) AS rating
       FROM courses WHERE status = 'published'`,
    );
  }

  sitemap(): Promise<SitemapEntryResponse[]> {
    return this.database.rows(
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
  }
}
