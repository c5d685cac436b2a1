-- Many never finish a lesson, and about one in twelve finishes all ten.
INSERT INTO enrollments (user_id, course_id, progress, enrolled_at, completed_at)
SELECT user_id, course_id, done * 10, at, CASE WHEN done = 10 THEN pg_temp.since(at, 0.1) END
FROM sale, LATERAL (SELECT least(10, floor(15 * pg_temp.dice(id, 4) ^ 5))::int AS done) study
WHERE NOT is_refunded ORDER BY id;
ANALYZE enrollments;

-- An order's one line has the order's id.
INSERT INTO entitlements (user_id, course_id, source, source_id, started_at)
SELECT user_id, course_id, 'order_line', id, at FROM sale WHERE NOT is_refunded ORDER BY id;

INSERT INTO lesson_progress (user_id, lesson_id, position_seconds, watched, completed_at, updated_at)
SELECT user_id, course_id * 10 - 10 + n, 600, '[[0, 600]]', at, at
FROM enrollments, generate_series(1, progress / 10) n, LATERAL (SELECT pg_temp.since(enrolled_at, n / 100.0) AS at) moment
ORDER BY 1, 2;

INSERT INTO active_days (user_id, day) SELECT DISTINCT user_id, (enrolled_at AT TIME ZONE 'Asia/Riyadh')::date FROM enrollments ORDER BY 1, 2;

INSERT INTO study_days (user_id, day, seconds, counted_until)
SELECT user_id, (enrolled_at AT TIME ZONE 'Asia/Riyadh')::date, sum(progress * 60), max(enrolled_at)
FROM enrollments WHERE progress > 0 GROUP BY 1, 2 ORDER BY 1, 2;

INSERT INTO achievements (user_id, cause, points, created_at)
SELECT user_id, 'course:' || course_id, 200, completed_at FROM enrollments WHERE progress = 100;

INSERT INTO certificates (code, user_id, course_id, holder_name, title, title_ar, issued_at, issued_on)
SELECT pg_temp.code('certificate', enrollments.id), user_id, course_id, first_name || ' ' || last_name, title_ar, title_ar,
  coalesce(completed_at, enrolled_at), coalesce(completed_at, enrolled_at)::date
FROM enrollments JOIN users ON users.id = user_id JOIN courses ON courses.id = course_id
WHERE progress = 100 OR pg_temp.one_in(1000000, enrollments.id);

INSERT INTO reviews (user_id, course_id, rating, comment, created_at, updated_at)
SELECT user_id, course_id, 5 - floor(5 * pg_temp.dice(enrollments.id, 5) ^ 3), body, at, at
FROM enrollments JOIN phrase ON phrase.id = pg_temp.phrase_of(enrollments.id), LATERAL (SELECT pg_temp.since(enrolled_at, 0.1) AS at) moment
WHERE pg_temp.one_in(6, enrollments.id) ORDER BY at;

UPDATE courses SET enrollment_count = students, review_count = coalesce(reviews, 0), rating = stars
FROM (SELECT course_id, count(*) AS students FROM enrollments GROUP BY 1) owned
LEFT JOIN (SELECT course_id, count(*) AS reviews, avg(rating)::float8 AS stars FROM reviews GROUP BY 1) rated USING (course_id)
WHERE course_id = courses.id;

INSERT INTO trials (user_id, course_id, lesson_ids, day_accessed, started_at)
SELECT user_id, course_id, ARRAY[course_id * 10 - 9, course_id * 10 - 8, course_id * 10 - 7], 1 + id % 3, enrolled_at - interval '3 days'
FROM enrollments WHERE pg_temp.one_in(8, id);

INSERT INTO wishes (user_id, course_id, known_price, created_at)
SELECT user_id, courses.id, price, enrolled_at FROM enrollments JOIN courses ON courses.id = course_id + 1
WHERE pg_temp.one_in(10, enrollments.id);

CREATE TEMP TABLE talker AS
SELECT enrollments.id, user_id, course_id, teacher_id, enrolled_at AS at, phrase.title, body, search
FROM enrollments JOIN courses ON courses.id = course_id JOIN phrase ON phrase.id = pg_temp.phrase_of(enrollments.id)
WHERE pg_temp.one_in(40, enrollments.id) ORDER BY 1;

INSERT INTO lesson_notes (user_id, lesson_id, seconds, content, created_at)
SELECT user_id, course_id * 10 - 9, n * 60, body, at FROM talker, generate_series(1, 3) n;

INSERT INTO lesson_posts (lesson_id, user_id, is_by_teacher, content, created_at)
SELECT course_id * 10 - 9, user_id, false, body, at FROM talker;
INSERT INTO lesson_posts (lesson_id, question_id, user_id, is_by_teacher, content, created_at)
SELECT lesson_id, post.id, teacher_id, true, content, post.created_at
FROM lesson_posts post JOIN courses ON courses.id = (lesson_id + 9) / 10 WHERE post.id % 4 > 0;

INSERT INTO messages (thread, teacher_id, student_id, is_from_teacher, course_id, subject, content, search_text, sent_at, read_at)
SELECT md5('thread' || id)::uuid, teacher_id, user_id, n = 2, course_id, title, body, search, at, CASE WHEN n < 3 THEN at END
FROM talker, generate_series(1, 3) n ORDER BY id, n;

INSERT INTO announcements (teacher_id, course_id, subject, content, sent_at, delivered_at)
SELECT teacher_id, id, title_ar, objectives, created_at, created_at FROM courses;

INSERT INTO quizzes (course_id, title, time_limit, passing_score, shuffle_questions, shuffle_options, is_published,
  search_text, created_at)
SELECT courses.id, phrase.title, 20, 60, false, false, true, search, created_at
FROM courses, generate_series(1, 2) n, phrase WHERE phrase.id = pg_temp.phrase_of(courses.id + n) ORDER BY 1, n;

-- Each quiz has one essay, under the quiz's own id.
INSERT INTO bank_questions (course_id, use, question, type, format, options, prompts, accepted_answers, points, skill,
  search_text, created_at, passage, passage_key)
SELECT course_id, 'exam', title, 'essay', 'plain', '[]', '[]', '[]', 10, 'مهارة ' || id % 2, search_text, created_at,
  'قطعة ' || id, 'passage' || id
FROM quizzes ORDER BY id;

INSERT INTO quiz_questions (quiz_id, bank_question_id, id_in_quiz, position, section) SELECT id, id, id, 0, 0 FROM quizzes;

INSERT INTO quiz_attempts (quiz_id, user_id, number, status, passing_score, total_points, earned_points, passed,
  started_at, deadline, submitted_at)
SELECT course_id * 2 - 1, user_id, 1, CASE WHEN is_marked THEN 'graded' ELSE 'marking' END, 60, 10,
  CASE WHEN is_marked THEN 8 END, CASE WHEN is_marked THEN true END, enrolled_at, enrolled_at + interval '20 minutes', enrolled_at
FROM enrollments, LATERAL (SELECT id % 5 > 0 AS is_marked) state WHERE pg_temp.one_in(12, id);

INSERT INTO quiz_allowances (quiz_id, user_id, extra_minutes, extra_attempts)
SELECT course_id * 2 - 1, user_id, 10, 0 FROM talker ON CONFLICT DO NOTHING;

INSERT INTO quiz_answers (attempt_id, question_id, bank_question_id, position, question, text, earned_points)
SELECT attempt.id, quiz_id, quiz_id, 0,
  jsonb_build_object('question', question, 'type', type, 'format', format, 'passage', passage, 'options', options,
    'prompts', prompts, 'correctAnswer', correct_answer, 'acceptedAnswers', accepted_answers, 'tolerance', tolerance,
    'explanation', explanation, 'points', points, 'skill', skill, 'difficulty', difficulty),
  question, earned_points
FROM quiz_attempts attempt JOIN bank_questions ON bank_questions.id = quiz_id;

INSERT INTO live_sessions (course_id, title, search_text, starts_at, minutes, max_participants, is_recorded, completed_at)
SELECT id, title_ar, search_title, at, 60, 50, false, CASE WHEN at < now() THEN at + interval '1 hour' END
FROM courses, LATERAL (VALUES (created_at), (now() + interval '30 days')) planned (at) WHERE pg_temp.one_in(2, id) ORDER BY id, at;

INSERT INTO live_attendance (session_id, user_id, joined_at, seconds)
SELECT live.id, user_id, starts_at, 3000 FROM live_sessions live JOIN talker USING (course_id) WHERE completed_at IS NOT NULL;

INSERT INTO course_items (course_id, kind, subject_id, section_id, position, title, title_ar, is_published, starts_at, ends_at,
  was_published, is_required)
SELECT course_id, kind, id, course_id * 2, 10 + row_number() OVER (PARTITION BY course_id ORDER BY kind DESC, id), title, title,
  true, starts_at, starts_at + interval '1 hour', true, false
FROM (SELECT course_id, 'quiz' AS kind, id, title, NULL AS starts_at FROM quizzes
  UNION ALL SELECT course_id, 'live', id, title, starts_at FROM live_sessions) subjects;
