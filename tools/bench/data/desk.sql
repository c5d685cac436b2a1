-- What reaches the console and people's inboxes.
INSERT INTO notifications (user_id, cause, wording, app, path, created_at, read_at)
SELECT person, cause || id, '{"ar": {"title": "تم الدفع بنجاح", "body": "صدرت الفاتورة"}, "en": {"title": "Paid", "body": "The invoice is ready"}}',
  'storefront', '/orders', at, CASE WHEN at < now() - interval '7 days' THEN at END
FROM sale, LATERAL (VALUES (user_id, 'bought:'), (teacher_id, 'sold:')) told (person, cause) WHERE pg_temp.one_in(4, id);

INSERT INTO emails (user_id, recipient, sender_name, subject, status, created_at)
SELECT user_id, 'user' || user_id || '@example.com', 'مِرقاة', 'تم الدفع بنجاح', 'sent', at FROM sale WHERE pg_temp.one_in(2, id);

INSERT INTO sign_ins (user_id, browser, system, created_at, last_seen_at, expires_at)
SELECT id, 'Chrome', 'Android', now(), now(), now() + interval '30 days' FROM users WHERE pg_temp.one_in(5, id);

INSERT INTO service_requests (user_id, service_type_id, title, description, search_text, budget, deadline, status, priority,
  assignee_id, created_at)
SELECT user_id, 1 + id % 4, title, body, search, 30000, at::date + 30,
  CASE WHEN at > now() - interval '7 days' THEN 'pending' ELSE pg_temp.any_of(id, 'in_progress', 'completed', 'cancelled') END,
  pg_temp.any_of(id + 1, 'low', 'medium', 'high'), teacher_id, at
FROM talker WHERE pg_temp.one_in(3, id);

INSERT INTO request_events (request_id, kind, side, actor_id, created_at)
SELECT id, 'ordered', 'student', user_id, created_at FROM service_requests;

INSERT INTO content_reports (reporter_id, subject, subject_id, course_id, author_id, excerpt, reason, status, created_at)
SELECT user_id, 'course', course_id, course_id, teacher_id, title, 'other', CASE WHEN id % 10 = 0 THEN 'open' ELSE 'dismissed' END, at
FROM talker WHERE pg_temp.one_in(20, id);

INSERT INTO resumable_uploads (code, owner_id, original_name, size, touched_at)
SELECT pg_temp.code('upload', id), teacher_id, 'درس.mp4', 60000000, now() FROM courses WHERE pg_temp.one_in(100, id);
