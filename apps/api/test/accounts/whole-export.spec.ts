import { PersonalDataService } from '../../src/modules/users';
import { listedCourse, purchase, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();

/** Whatever is in no person's copy, by the reason. Keys and search texts need none. A table's name stands for all of it. */
const LEFT_OUT = {
  'is about the site, not a person': `backups categories content_items file_uses migrations payout_batches service_types
    job_leases price_bands settings restores document_series documents.series documents.sequence emails.sender_name orders.vat_number`,
  'is a course’s content, which its teacher has in the portal':
    'assignments courses course_items intakes intake_releases sections lessons quizzes quiz_questions bank_questions live_sessions',
  'is what the academy puts on new certificates': 'certificate_designs course_certificates signatures',
  'is a kept total': `course_counts course_hours course_lexicon course_spellings course_vocabulary ledger_hours row_counts
    site_hours teacher_totals`,
  'is a secret, or may hold one': `account_tokens.hash emails.text emails.html emails.unsubscribe_url files.storage_key files.parts_key
    orders.challenge_url second_factors.secret second_factors.recovery_hashes sessions users.password_hash`,
  'is about someone else': 'content_reports.excerpt content_reports.subject_id marking_drafts',
  'is the admins’ working note after a restore':
    'lost_documents missing_records.key missing_records.facts missing_records.resolution missing_records.note',
  'is how far sending to NELC has got, whose statements are exported': `nelc_stores nelc_journeys.due_at
    nelc_journeys.failing_since nelc_statements.key nelc_statements.draft nelc_statements.answer nelc_statements.lone_failures`,
  'is the site’s link to ZATCA, or a copy of an invoice that is exported':
    'zatca_attempts zatca_submissions zatca_units',
  'is the gateway’s own record of an order': 'sandbox_payments refunds.failure',
  'is bookkeeping that follows from what is exported': `announcements.delivered_at emails.expires_at files.fingerprint
    files.parts files.is_stripped files.state files.is_playable files.progress files.attempts files.reported_at files.failure
    announcements.intake_id enrollments.counted_version enrollments.is_counted entitlements.source_id intake_waiters.known_intake_ids order_lines.intake_id
    files.is_retired files.idle_since files.awaits_rewrite lesson_posts.is_removed lesson_progress.video_version quiz_regrades
    kept_answers ledger_postings.reference ledger_postings.order_line_id lesson_progress.viewing lesson_progress.sequence live_messages.key
    practice_answers.bank_question_id practice_answers.answer
    live_recordings messages.thread notifications.cause notifications.app notifications.path order_lines.subject_id
    quiz_attempts.sections quiz_answers.bank_question_id quiz_answers.is_drawn quiz_answers.section quiz_answers.choices
    quiz_answers.question_id resumable_uploads.fingerprint resumable_uploads.is_growing second_factors.last_step
    service_requests.is_delivered service_requests.is_revising service_requests.quote_id study_days.counted_until
    service_requests.reopenings submissions.digest trials.lesson_ids users.username_key users.deleted_at`,
  'follows from its lines, which are exported': `orders.status orders.amount orders.discount orders.refunded_amount
    documents.discount documents.total documents.vat`,
};

it('every column of the database is in a person’s copy, or left out for a stated reason', async () => {
  // PostgreSQL knows which columns a view reads.
  await site.rows('CREATE SCHEMA copy');
  for (const [index, { query }] of site.get(PersonalDataService).queriesFor(0).entries()) {
    // A view takes no parameters, and which columns it reads does not depend on their values.
    await site.rows(`CREATE VIEW copy.list_${index} AS ${query.compile().sql.replaceAll(/\$\d+/g, 'NULL')}`);
  }
  const unread = await site.rows(
    `SELECT relname AS "table", relname || '.' || attname AS "column"
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND attname NOT LIKE 'search%'
       AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype IN ('p', 'f') AND attnum = ANY(conkey))
       AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_rewrite'::regclass AND refobjid = attrelid AND refobjsubid = attnum)
     ORDER BY 2`,
  );
  await site.rows('DROP SCHEMA copy CASCADE');
  const excused = Object.values(LEFT_OUT).flatMap((names) => names.split(/\s+/));

  expect(
    unread
      .filter(({ table, column }) => !excused.includes(table) && !excused.includes(column))
      .map(({ column }) => column),
  ).toEqual([]);
});

it('a buyer’s copy has their coupon, invoices, refund and lost course, and nobody else’s has', async () => {
  const [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  const [buyer, other] = [await signedIn(site, 'student'), await signedIn(site, 'student')];
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  await teacher.post('/api/teacher/coupons', { code: 'HALF', percentOff: 50, courseId: course.id }).expect(201);
  await purchase(buyer, course, { couponCode: 'HALF', expectedAmount: 100 }).expect(200);
  const [{ id }] = await buyer.read('/api/user/orders');
  await buyer.post(`/api/user/orders/${id}/refund-request`, { reason: 'لم تناسبني' }).expect(200);
  expect((await buyer.read('/api/user/export')).refund_requests).toMatchObject([{ refund_reason: 'لم تناسبني' }]);
  await admin.post(`/api/admin/orders/${id}/refund`, { reason: 'بطلبه' }).expect(200);

  const copy = await buyer.read('/api/user/export');
  expect(copy).toMatchObject({
    orders: [{ amount: 100, discount: 100, coupon_code: 'HALF', refunded_amount: 100 }],
    refund_requests: [{ refund_reason: 'لم تناسبني' }],
    refunds: [{ amount: 100, reason: 'بطلبه' }],
    entitlements: [{ course: course.titleAr, source: 'order_line', revoked_at: expect.any(String) }],
    enrollments: [],
    former_enrollments: [{ course: course.titleAr, progress: 0 }],
  });
  expect(copy.invoices.map(({ kind, total }) => [kind, total]).sort()).toEqual([
    ['credit_note', 100],
    ['receipt', 100],
  ]);
  expect(await other.read('/api/user/export')).toMatchObject({ invoices: [], refunds: [], refund_requests: [] });
  const teachers = await teacher.read('/api/user/export');
  expect(teachers).toMatchObject({ coupons: [{ code: 'HALF' }], sales: [{ teacher_percent: 70 }], invoices: [] });
  expect(JSON.stringify(teachers)).not.toContain(buyer.user.email);
});

it('a request’s timeline is in its student’s copy, without the staff’s own notes', async () => {
  const [admin, student] = [await signedIn(site, 'admin'), await signedIn(site, 'student')];
  const request = { serviceTypeId: 1, title: 'طلب', description: 'وصف الطلب', budget: 50, deadline: '2099-01-01' };
  const { id } = (await student.post('/api/services/request', request).expect(201)).body;
  await site.rows(
    `INSERT INTO request_events (request_id, kind, side, actor_id, body, created_at)
     VALUES ($1, 'note', 'admin', $2, 'private', now()), ($1, 'message', 'admin', $2, 'shared', now())`,
    [id, admin.user.id],
  );

  const { text } = await student.get('/api/user/export').expect(200);
  expect([text.includes('"shared"'), text.includes('"private"')]).toEqual([true, false]);
});
