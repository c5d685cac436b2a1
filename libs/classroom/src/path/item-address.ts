import type { ItemKind } from '@mirqat/domain';

export interface ItemKey {
  kind: ItemKind;
  subjectId: number;
}

export const keyOfItem = ({ kind, subjectId }: ItemKey): string => `${kind}-${subjectId}`;

/** The classroom with this item open. */
export function itemPath(courseId: number, item: ItemKey): string {
  return `/course/${courseId}/content?${item.kind === 'lesson' ? `lesson=${item.subjectId}` : `item=${keyOfItem(item)}`}`;
}
