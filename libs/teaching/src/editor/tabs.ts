import type { TaughtCourseResponse } from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import { text } from './text';

export interface EditorPage {
  /** What follows the course's id in the address. Its route is in `editorRoutes`. */
  path: string;
  label: Phrase;
}

export interface EditorTab {
  label: Phrase;
  /** The tab opens on the first. With more than one, a row of links chooses among them. */
  pages: [EditorPage, ...EditorPage[]];
}

const STAFF: EditorPage = { path: 'staff', label: text.staff };

const DETAILS: EditorTab = {
  label: text.details,
  pages: [{ path: 'edit', label: text.about }, STAFF],
};

const CURRICULUM: EditorTab = { label: text.curriculum, pages: [{ path: 'lessons', label: text.curriculum }] };

const STUDENTS: EditorTab = {
  label: text.students,
  pages: [
    { path: 'students', label: text.enrolled },
    { path: 'gradebook', label: text.gradebook },
    { path: 'intakes', label: text.intakes },
  ],
};

const PRICE: EditorTab = { label: text.price, pages: [{ path: 'price', label: text.price }] };

const PUBLISHING: EditorTab = {
  label: text.publishing,
  pages: [
    { path: 'publishing', label: text.status },
    { path: 'completion', label: text.completion },
    { path: 'certificate', label: text.certificate },
  ],
};

/** The page that the course's own address shows. */
export const HOME_PAGE = 'lessons';

/** Only they price, publish and delete a course. */
export const governs = ({ myRole }: TaughtCourseResponse): boolean => myRole === 'owner' || myRole === 'admin';

export function tabsFor(course: TaughtCourseResponse): EditorTab[] {
  if (course.myRole === 'assistant') return [STUDENTS, { label: text.staff, pages: [STAFF] }];
  return [DETAILS, CURRICULUM, STUDENTS, ...(governs(course) ? [PRICE] : []), PUBLISHING];
}
