-- Students who have talked to their teacher, each with records that the two of them may open.
SELECT student_id AS student, message.teacher_id AS teacher, course_id AS course, course_id * 10 - 9 AS lesson,
  course_id * 2 - 1 AS quiz, message.id AS message, live.id AS live
FROM messages message JOIN courses ON courses.id = course_id JOIN users ON users.id = student_id,
  LATERAL (SELECT min(id) AS id FROM live_sessions WHERE course_id = courses.id) live
WHERE is_from_teacher AND status = 'published' AND suspended_at IS NULL AND live.id IS NOT NULL
ORDER BY md5(message.id::text) LIMIT 200
