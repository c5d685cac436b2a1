import type {
  CurriculumLessonResponse,
  CurriculumResponse,
  ManagedItemResponse,
  ManagedSectionResponse,
} from '@mirqat/api-client';

/** An item, with what the curriculum knows of it if it is a lesson. */
export type Item = ManagedItemResponse & { lesson: CurriculumLessonResponse | null };

/** The curriculum as one flat list, so that dragging an item past a heading moves it into that section. */
export type Row = { id: string } & (
  { section: ManagedSectionResponse; item?: never } | { item: Item; section?: never }
);

export function itemsOf({ items, lessons }: CurriculumResponse): Item[] {
  const byId = new Map(lessons.map((lesson) => [lesson.id, lesson]));
  return items.map((item) => ({ ...item, lesson: item.kind === 'lesson' ? (byId.get(item.subjectId) ?? null) : null }));
}

export function rowsOf(curriculum: CurriculumResponse): Row[] {
  const items = itemsOf(curriculum);
  const itemsIn = (sectionId: number | null): Row[] =>
    items.filter((item) => item.sectionId === sectionId).map((item) => ({ id: `item-${item.id}`, item }));
  return [
    ...itemsIn(null),
    ...curriculum.sections.flatMap((section) => [{ id: `section-${section.id}`, section }, ...itemsIn(section.id)]),
  ];
}

export interface Place {
  /** Among all the items, from 1. */
  order: number;
  /** Among the lessons alone, which is the number that students see. */
  lessonNumber: number;
  section: ManagedSectionResponse | undefined;
}

/** Where the item in this row stands. */
export function placeAt(rows: Row[], index: number): Place {
  const above = rows.slice(0, index);
  return {
    order: above.filter(({ item }) => item).length + 1,
    lessonNumber: above.filter(({ item }) => item?.kind === 'lesson').length + 1,
    section: above.flatMap(({ section }) => section ?? []).at(-1),
  };
}
