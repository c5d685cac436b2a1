import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import type { Period } from '../../settings';

type Totals = Record<'totalUsers' | 'totalTeachers' | 'totalCourses', number>;
type Additions = Record<'newUsers' | 'newTeachers' | 'newCourses', number>;

/** Counts that the dashboard and the reports share. Deleted accounts and archived courses are in none of them. */
@Injectable()
export class SiteCountsService {
  constructor(private readonly database: DatabaseService) {}

  totals(): Promise<Totals> {
    return this.database.row(
      `SELECT coalesce(sum(count), 0)::bigint AS "totalUsers",
              coalesce(sum(count) FILTER (WHERE kind = 'teacher'), 0)::bigint AS "totalTeachers",
              (SELECT coalesce(sum(count), 0)::bigint FROM course_counts WHERE status <> 'archived') AS "totalCourses"
       FROM row_counts WHERE list = 'users'`,
    );
  }

  /** A teacher is new when first approved, however old the account. */
  addedIn({ from, to }: Period): Promise<Additions> {
    return this.database.row(
      `SELECT coalesce(sum(users), 0)::bigint AS "newUsers", coalesce(sum(courses), 0)::bigint AS "newCourses",
              (SELECT count(DISTINCT user_id) FROM teacher_applications approval JOIN users ON users.id = user_id
               WHERE status = 'approved' AND role = 'teacher' AND deleted_at IS NULL AND decided_at >= $1 AND decided_at < $2
                 AND NOT EXISTS (SELECT 1 FROM teacher_applications
                                 WHERE user_id = approval.user_id AND status = 'approved' AND decided_at < $1)) AS "newTeachers"
       FROM site_hours_between($1, $2)`,
      [from, to],
    );
  }
}
