import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { call, createCourse, signUp } from './api';
import { demoAsset } from './steps';
import { PHONE } from './test';

export async function upload(teacher, kind, name, buffer) {
  const response = await teacher.request.post(`/api/teacher/upload/${kind}`, {
    multipart: { file: { name, buffer, mimeType: 'application/octet-stream' } },
  });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).url;
}

/** A free course of one lesson with a 15-second video, and a new student who has it open on a phone. */
export async function videoClassroom({ site, openBrowser }) {
  const { course, teacher } = await createCourse(
    { site, openBrowser },
    { price: 0, titleAr: 'أساسيات Python 3 (C++)' },
  );
  const [lesson] = await call(teacher, 'GET', `/api/teacher/courses/${course.id}/lessons`);
  const videoUrl = await upload(teacher, 'video', 'clip.mp4', readFileSync(demoAsset('clips/python-3-basics.mp4')));
  await call(teacher, 'PUT', `/api/teacher/lessons/${lesson.id}`, { videoUrl });
  const student = await openBrowser(site.storefront, { viewport: PHONE });
  await signUp(student);
  await call(student, 'POST', '/api/course/purchase', { courseId: course.id });
  return { course, lesson, teacher, student, content: `/course/${course.id}/content` };
}

export const openTab = (page, name) => page.getByRole('tab', { name }).click();
