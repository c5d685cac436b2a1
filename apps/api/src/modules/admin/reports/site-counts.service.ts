import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform';
import type { Period } from '../../settings';

type Totals = Record<'totalUsers' | 'totalTeachers' | 'totalCourses', number>;
type Additions = Record<'newUsers' | 'newTeachers' | 'newCourses', number>;

/** Counts that the dashboard and the reports share. Deleted accounts and archived courses are in none of them. */
@Injectable()
export class SiteCounts {
  constructor(private readonly database: Database) {}

  totals(): Promise<Totals> {
    return this.database.row(
      `SELECT count(*) AS "totalUsers", count(*) FILTER (WHERE role = 'teacher') AS "totalTeachers",
              (SELECT count(*) FROM courses WHERE status <> 'archived') AS "totalCourses"
       FROM users WHERE deleted_at IS NULL`,
    );
  }

  /** A teacher is new when first approved, however old the account. */
  addedIn({ from, to }: Period): Promise<Additions> {
    return this.database.row(
      `SELECT (SELECT count(*) FROM users WHERE deleted_at IS NULL AND created_at >= $1 AND created_at < $2) AS "newUsers",
              (SELECT count(*) FROM (
                 SELECT min(decided_at) AS since FROM teacher_applications JOIN users ON users.id = user_id
                 WHERE status = 'approved' AND role = 'teacher' AND deleted_at IS NULL GROUP BY user_id) teacher
               WHERE since >= $1 AND since < $2) AS "newTeachers",
              (SELECT count(*) FROM courses WHERE status <> 'archived' AND created_at >= $1 AND created_at < $2) AS "newCourses"`,
      [from, to],
    );
  }
}
