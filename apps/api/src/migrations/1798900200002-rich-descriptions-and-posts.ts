import { ForwardMigration } from '../platform/database/forward-migration';

export class RichDescriptionsAndPosts1798900200002 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "courses" ADD "markdown" text, ADD "markdown_ar" text;
    ALTER TABLE "lesson_posts" ADD "format" text NOT NULL DEFAULT 'plain',
      ADD CONSTRAINT "lesson_posts_format_66681f" CHECK ("format" IN ('plain', 'markdown'));
  `;
}
