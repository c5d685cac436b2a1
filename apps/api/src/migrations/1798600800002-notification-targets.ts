import { ForwardMigration } from '../platform/database/forward-migration';

/** A notification of a question or a reply led only to the page, and now names what it tells of. */
export class NotificationTargets1798600800002 extends ForwardMigration {
  readonly sql = `
    UPDATE notifications SET path = split_part(path, '?', 1) || CASE app
      WHEN 'teacher' THEN '?post=' || post.id
      ELSE '?lesson=' || post.lesson_id || '&pane=questions&post=' || post.id END
    FROM lesson_posts post WHERE cause = 'post:' || post.id;

    UPDATE notifications SET path = path || '?show=my-review' WHERE cause LIKE 'review-reply:%';
  `;
}
