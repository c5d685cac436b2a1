import { EntitlementsService } from '../../../src/modules/access';
import { hoursAfter, signedIn } from '../fixtures';

/** An intake that began yesterday, and takes students for another day. */
export async function runningIntake(site, course, name) {
  const [intake] = await site.rows(
    `INSERT INTO intakes (course_id, name, starts_at, enrollment_closes_at, created_at) VALUES ($1, $2, $3, $4, $3) RETURNING id`,
    [course.id, name, hoursAfter(new Date(), -24), hoursAfter(new Date(), 24)],
  );
  await site.rows('UPDATE courses SET has_intakes = true WHERE id = $1', [course.id]);
  return intake;
}

export const placeIn = (site, student, course, intake) =>
  site.rows(
    `INSERT INTO intake_members (user_id, course_id, intake_id, joined_at) VALUES ($1, $2, $3, now())
     ON CONFLICT (user_id, course_id) DO UPDATE SET intake_id = $3`,
    [student.user.id, course.id, intake.id],
  );

export async function studentOf(site, course, { intake = null, endsAt = undefined, ...details } = {}) {
  const student = await signedIn(site, 'student', details);
  await site.get(EntitlementsService).grant(student.user.id, course.id, { source: 'gift' }, endsAt);
  if (intake) await placeIn(site, student, course, intake);
  return student;
}
