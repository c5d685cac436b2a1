import type { LessonOutlineResponse } from '@mirqat/api-client';
import { definePhrases, type ItemKind } from '@mirqat/domain';
import {
  BookOpenText,
  CirclePlay,
  FilePenLine,
  FileText,
  Headphones,
  ListChecks,
  Radio,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';

export const itemKindNames = definePhrases<ItemKind>('itemKindNames', {
  lesson: { ar: 'درس', en: 'Lesson' },
  quiz: { ar: 'اختبار', en: 'Quiz' },
  assignment: { ar: 'واجب', en: 'Assignment' },
  live: { ar: 'جلسة مباشرة', en: 'Live class' },
});

type LessonType = LessonOutlineResponse['type'];

const KIND_ICONS: Record<ItemKind, LucideIcon> = {
  lesson: BookOpenText,
  quiz: ListChecks,
  assignment: FilePenLine,
  live: Radio,
};
const LESSON_ICONS: Record<LessonType, LucideIcon> = {
  video: CirclePlay,
  audio: Headphones,
  pdf: FileText,
  text: BookOpenText,
};

interface Props {
  item: { kind: ItemKind; lesson: { type: LessonType } | null };
  size: number;
}

export function ItemKindIcon({ item: { kind, lesson }, size }: Props): ReactNode {
  const Icon = lesson ? LESSON_ICONS[lesson.type] : KIND_ICONS[kind];
  return <Icon size={size} aria-hidden />;
}
