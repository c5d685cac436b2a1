import { resolve } from 'node:path';
import { runnerImport } from 'vite';

/** The part of a demo course that its cover and clip need. */
export interface Course {
  slug: string;
  category: string;
  titleAr: string;
  objectives: string[];
}

interface ContentModule {
  DEMO_COURSES?: Course[];
  DEMO_COURSE_IN_REVIEW?: Course;
  APTITUDE_COURSE?: Course;
}

/** Loads by path because the content lives in an app, and apps are never imported. */
export async function loadCourses(path: string): Promise<Course[]> {
  const { module } = await runnerImport<ContentModule>(resolve(path));
  if (!module.DEMO_COURSES || !module.DEMO_COURSE_IN_REVIEW || !module.APTITUDE_COURSE) {
    throw new Error(`${path} must export DEMO_COURSES, DEMO_COURSE_IN_REVIEW and APTITUDE_COURSE`);
  }
  return [...module.DEMO_COURSES, module.DEMO_COURSE_IN_REVIEW, module.APTITUDE_COURSE];
}
