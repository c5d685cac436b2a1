-- Every student buys about five courses. A few courses sell far more than the rest, and one sale in fifty is refunded.
CREATE TEMP TABLE sale AS
WITH wanted AS (
  SELECT DISTINCT ON (user_id, course_id) n, user_id, course_id
  FROM size, generate_series(1, enrolments * 11 / 10) n, LATERAL (
    SELECT teachers + 2 + n % (users - teachers - 1) AS user_id, 1 + floor(courses * pg_temp.dice(n, 2) ^ 2)::int AS course_id) pair
  ORDER BY user_id, course_id, n),
made AS (SELECT *, row_number() OVER (ORDER BY n) AS turn FROM wanted ORDER BY n LIMIT (SELECT enrolments * 51 / 50 FROM size))
SELECT row_number() OVER (ORDER BY at, n)::int AS id, user_id, course_id, teacher_id, price, at, turn % 51 = 0 AS is_refunded,
  vat, (price - vat) * 70 / 100 AS share
FROM made JOIN users ON users.id = user_id JOIN courses ON courses.id = course_id, LATERAL (
  SELECT pg_temp.since(users.created_at, pg_temp.dice(n, 3) ^ 4) AS at, round(price * 15 / 115.0)::int AS vat) facts;
ANALYZE sale;

INSERT INTO orders (id, transaction_id, status, buyer_id, amount, currency, vat_number, gateway, gateway_payment_id,
  card_last_four, created_at, paid_at, refunded_amount, refundable_until, refund_requested_at)
SELECT sale.id, pg_temp.code('order', sale.id), CASE WHEN is_refunded THEN 'refunded' ELSE 'paid' END, user_id,
  sale.price, 'SAR', '300000000000003',
  CASE WHEN sale.price > 0 THEN 'sandbox' END, CASE WHEN sale.price > 0 THEN md5('payment' || sale.id)::uuid END, '1111',
  at, at, CASE WHEN is_refunded THEN sale.price ELSE 0 END, at + interval '14 days',
  CASE WHEN sale.price > 0 AND (is_refunded OR sale.id % 200 = 0 AND at > now() - interval '7 days') THEN at END
FROM sale ORDER BY sale.id;

-- Each order has one line, with the same id.
INSERT INTO order_lines (id, order_id, status, subject_type, subject_id, course_id, learner_id, title, title_ar, amount,
  discount, vat_percent, teacher_id, teacher_percent, refunded_amount)
SELECT sale.id, sale.id, CASE WHEN is_refunded THEN 'refunded' ELSE 'paid' END, 'course', course_id, course_id, user_id,
  title_ar, title_ar, sale.price, 0, 15, sale.teacher_id, 70, CASE WHEN is_refunded THEN sale.price ELSE 0 END
FROM sale JOIN courses ON courses.id = course_id ORDER BY sale.id;

INSERT INTO refunds (order_id, amount, status, sent_at, created_at)
SELECT id, price, 'completed', at, at FROM sale WHERE is_refunded AND price > 0 ORDER BY id;

INSERT INTO documents (kind, sequence, number, order_id, transaction_id, seller_name, vat_number, discount, total, vat,
  currency, issued_at, timezone)
SELECT kind, row_number() OVER numbering, prefix || to_char(row_number() OVER numbering, 'FM9999000000'), sale.id,
  pg_temp.code('order', sale.id), 'مِرقاة', '300000000000003', 0, sale.price, vat, 'SAR', at, 'Asia/Riyadh'
FROM sale, (VALUES ('invoice', 'INV-'), ('credit_note', 'CN-')) paper (kind, prefix)
WHERE sale.price > 0 AND (kind = 'invoice' OR is_refunded) WINDOW numbering AS (PARTITION BY kind ORDER BY sale.id);

INSERT INTO document_lines (document_id, title, title_ar, discount, total, vat, vat_percent)
SELECT documents.id, title, title_ar, documents.discount, total, vat, vat_percent
FROM documents JOIN order_lines USING (order_id) ORDER BY documents.id;

-- Each quarter, a teacher is paid half of what the quarter before earned.
INSERT INTO bank_accounts (teacher_id, iban, holder_name, changed_at)
SELECT id, 'SA0380000000608010167519', first_name || ' ' || last_name, created_at FROM users WHERE role = 'teacher';

INSERT INTO payouts (teacher_id, amount, currency, iban, holder_name, account_changed_at, status, created_at)
SELECT teacher_id, amount, 'SAR', iban, holder_name, changed_at, 'paid', due
FROM (SELECT teacher_id, date_trunc('quarter', at) + interval '4 months' AS due, sum(share) / 2 AS amount
      FROM sale WHERE NOT is_refunded GROUP BY 1, 2) earned JOIN bank_accounts USING (teacher_id)
WHERE due < now() AND amount > 0 ORDER BY due, teacher_id;

INSERT INTO payout_batches (size, total, exported_at) SELECT count(*), sum(amount), created_at FROM payouts GROUP BY 3 ORDER BY 3;
UPDATE payouts SET batch_id = batch.id FROM payout_batches batch WHERE exported_at = created_at;

INSERT INTO ledger_postings (kind, reference, order_line_id, currency, occurred_at, available_at)
SELECT 'sale', 'sale:' || id, id, 'SAR', at, at + interval '14 days' FROM sale WHERE price > 0
UNION ALL SELECT 'refund', concat_ws(':', 'refund', id, order_id), order_id, 'SAR', created_at, created_at + interval '14 days' FROM refunds
UNION ALL SELECT 'payout', 'payout:' || id, NULL, 'SAR', created_at, created_at FROM payouts
ORDER BY 5, 1 DESC;
ANALYZE ledger_postings;

INSERT INTO ledger_entries (posting_id, account, teacher_id, amount)
SELECT posting.id, account, owed_to, CASE kind WHEN 'sale' THEN amount ELSE -amount END
FROM ledger_postings posting JOIN sale ON sale.id = order_line_id, LATERAL (VALUES
  ('gateway_clearing', NULL, price), ('vat_payable', NULL, -vat), ('teacher_payable', teacher_id, -share),
  ('platform_revenue', NULL, vat + share - price)) line (account, owed_to, amount)
UNION ALL
SELECT posting.id, account, owed_to, line.amount
FROM ledger_postings posting JOIN payouts ON reference = 'payout:' || payouts.id, LATERAL (VALUES
  ('teacher_payable', teacher_id, amount), ('bank', NULL, -amount)) line (account, owed_to, amount)
ORDER BY 1;

INSERT INTO audit_entries (actor_id, action, subject_type, subject_id, details, created_at)
SELECT NULL::int, 'order.paid', 'order', id, jsonb_build_object('amount', price, 'currency', 'SAR'), at FROM sale
UNION ALL SELECT 1, 'order.refunded', 'order', order_id, jsonb_build_object('amount', amount), created_at FROM refunds
UNION ALL SELECT 1, 'course.approved', 'course', id, '{}', created_at FROM courses
UNION ALL SELECT 1, 'payout.approved', 'payout', id, jsonb_build_object('amount', amount), created_at FROM payouts
UNION ALL SELECT 1, 'user.suspended', 'user', id, '{}', suspended_at FROM users WHERE suspended_at IS NOT NULL
ORDER BY 6;

INSERT INTO coupons (code, percent_off, teacher_id, course_id, created_at)
SELECT 'SAVE' || id, 20, teacher_id, id, created_at FROM courses WHERE pg_temp.one_in(3, id);
