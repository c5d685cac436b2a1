-- User 1 is the admin, then come the teachers, then the students. Files have rows but no bytes.
INSERT INTO users (id, username, username_key, email, first_name, last_name, role, password_hash, search_text,
  email_verified_at, suspended_at, created_at)
SELECT id, 'user' || id, 'user' || id, 'user' || id || '@example.com', first, last,
  CASE WHEN id = 1 THEN 'admin' WHEN id <= teachers + 1 THEN 'teacher' ELSE 'student' END, '', search,
  joined, CASE WHEN id > teachers + 1 AND id % 400 = 0 THEN now() END, joined
FROM person, size, LATERAL (SELECT now() - interval '730 days' * (1 - id / (users + 1.0)) AS joined) moment;

INSERT INTO teacher_profiles (user_id, specialization, experience, bio)
SELECT users.id, pg_temp.any_of(users.id, 'programming', 'design', 'marketing', 'business', 'languages', 'other'),
  pg_temp.any_of(users.id, '1-3', '3-5', '5-10'), body
FROM users JOIN phrase ON phrase.id = pg_temp.phrase_of(users.id) WHERE role = 'teacher';

INSERT INTO teacher_applications (user_id, specialization, experience, bio, status, created_at, decided_at)
SELECT user_id, specialization, experience, bio, 'approved', created_at, created_at
FROM teacher_profiles JOIN users ON users.id = user_id
UNION ALL
SELECT id, 'other', '1-3', NULL, CASE WHEN id % 4 = 0 THEN 'pending' ELSE 'rejected' END, created_at,
  CASE WHEN id % 4 <> 0 THEN created_at END
FROM users WHERE role = 'student' AND pg_temp.one_in(300, id);

INSERT INTO courses (id, teacher_id, category_id, title_ar, description_ar, objectives, level, cover_file_id, price,
  original_price, status, approved_at, lesson_count, lesson_seconds, search_title, search_text, created_at, updated_at)
SELECT id, teacher, category, title, about, aims, pg_temp.any_of(id, 'beginner', 'intermediate', 'advanced'), id, price,
  CASE WHEN id % 5 = 0 THEN price * 2 END,
  CASE id % 47 WHEN 20 THEN 'unlisted' WHEN 30 THEN 'in_review' WHEN 40 THEN 'archived' ELSE 'published' END,
  made, 10, 6000, search_title, search, made, made
FROM draft, size, LATERAL (
  SELECT now() - interval '730 days' * (1 - id / (courses + 1.0)) AS made,
    CASE WHEN id % 25 = 0 THEN 0 ELSE 4900 + 1000 * floor(70 * pg_temp.dice(id, 1) ^ 2)::int END AS price) facts;

INSERT INTO sections (id, course_id, position, title_ar)
SELECT id * 2 - 2 + n, id, n, (ARRAY['البدايات', 'التطبيق'])[n] FROM courses, generate_series(1, 2) n;

-- Course N has the lessons 10N - 9 to 10N.
INSERT INTO lessons (id, course_id, position, section_id, title_ar, description, content, video_file_id,
  duration_seconds, is_preview, is_published, search_title, created_at)
SELECT course.id * 10 - 10 + n, course.id, n, course.id * 2 - 1 + n / 6, phrase.title, body, description_ar,
  size.courses + course.id * 10 - 10 + n, 600, n = 1, true, search, created_at
FROM size, courses course, generate_series(1, 10) n, phrase WHERE phrase.id = pg_temp.phrase_of(course.id * 10 + n)
ORDER BY 1;

INSERT INTO course_items (course_id, kind, subject_id, section_id, position, title, title_ar, is_published, is_preview,
  was_published, is_required)
SELECT course_id, 'lesson', id, section_id, position, title_ar, title_ar, true, is_preview, true, true FROM lessons ORDER BY id;

INSERT INTO files (id, code, owner_id, kind, original_name, search_name, mime_type, size, duration_seconds, storage_key, created_at, is_stripped)
SELECT id, pg_temp.code('file', id), teacher_id, 'image', 'cover.jpg', ' cover.jpg ', 'image/jpeg', 90000, NULL, 'none/' || id, created_at, true
FROM courses
UNION ALL
SELECT video_file_id, pg_temp.code('file', video_file_id), teacher_id, 'video', lessons.title_ar || '.mp4',
  lessons.search_title, 'video/mp4', 60000000, 600, 'none/' || video_file_id, lessons.created_at, true
FROM lessons JOIN courses ON courses.id = course_id;

INSERT INTO file_uses (file_id, purpose, subject_id)
SELECT cover_file_id, 'course_cover', id FROM courses UNION ALL SELECT video_file_id, 'lesson_video', id FROM lessons
UNION ALL SELECT cover_file_id, 'site_media', cover_file_id FROM courses WHERE pg_temp.one_in(100, id);
