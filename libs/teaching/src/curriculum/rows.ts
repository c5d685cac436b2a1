import type { CurriculumLessonResponse, CurriculumResponse, ManagedSectionResponse } from '@mirqat/api-client';

/** The curriculum as one flat list, so that dragging a lesson past a heading moves it into that section. */
export type Row = { id: string } & (
  { section: ManagedSectionResponse; lesson?: never } | { lesson: CurriculumLessonResponse; section?: never }
);

export function rowsOf({ sections, lessons }: CurriculumResponse): Row[] {
  const lessonsIn = (sectionId: number | undefined): Row[] =>
    lessons.filter(({ section }) => section?.id === sectionId).map((lesson) => ({ id: `lesson-${lesson.id}`, lesson }));
  return [
    ...lessonsIn(undefined),
    ...sections.flatMap((section) => [{ id: `section-${section.id}`, section }, ...lessonsIn(section.id)]),
  ];
}

/** Where the lesson in this row stands: its number in the course, and the heading above it. */
export function placeAt(rows: Row[], index: number): { number: number; section: ManagedSectionResponse | undefined } {
  const above = rows.slice(0, index);
  return {
    number: above.filter(({ lesson }) => lesson).length + 1,
    section: above.flatMap(({ section }) => section ?? []).at(-1),
  };
}
