import { sql, type AliasableExpression, type Expression } from 'kysely';
import type { ColumnsOf } from '../../../platform';

/** Entries hold ids, so that deleting an account leaves no name in the log. Names are looked up when it is read. */
export function nameOfSubject(eb: ColumnsOf<'auditEntries'>): AliasableExpression<string | null> {
  const id = eb.ref('auditEntries.subjectId');
  const nameOfUser = (userId: Expression<number>): Expression<string> =>
    eb
      .selectFrom('users')
      .select((user) => sql<string>`rtrim(${user.ref('firstName')} || ' ' || ${user.ref('lastName')})`.as('name'))
      .where('users.id', '=', userId)
      .$asScalar();
  const application = eb.selectFrom('teacherApplications').where('teacherApplications.id', '=', id);
  const course = eb.selectFrom('courses').where('courses.id', '=', id);
  return eb
    .case(eb.ref('auditEntries.subjectType'))
    .when('user')
    .then(nameOfUser(id))
    .when('application')
    .then(nameOfUser(application.select('userId').$asScalar()))
    .when('course')
    .then(course.select(({ fn }) => fn.coalesce('titleAr', 'title').as('title')).$asScalar())
    .when('order')
    .then(eb.selectFrom('orders').select('transactionId').where('orders.id', '=', id).$asScalar())
    .when('payout')
    .then(nameOfUser(eb.selectFrom('payouts').select('teacherId').where('payouts.id', '=', id).$asScalar()))
    .when('request')
    .then(eb.selectFrom('serviceRequests').select('title').where('serviceRequests.id', '=', id).$asScalar())
    .when('coupon')
    .then(eb.selectFrom('coupons').select('code').where('coupons.id', '=', id).$asScalar())
    .when('content')
    .then(eb.selectFrom('contentItems').select('titleAr').where('contentItems.id', '=', id).$asScalar())
    .end();
}
