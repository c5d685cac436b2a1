import { definePhrases, type ItemKind } from '@mirqat/domain';
import { BookOpenText, FilePenLine, ListChecks, Radio } from 'lucide-react';
import type { ReactNode } from 'react';

export const itemKindNames = definePhrases<ItemKind>('editorItemKinds', {
  lesson: { ar: 'درس', en: 'Lesson' },
  quiz: { ar: 'اختبار', en: 'Quiz' },
  assignment: { ar: 'واجب', en: 'Assignment' },
  live: { ar: 'جلسة مباشرة', en: 'Live class' },
});

const ICONS = { lesson: BookOpenText, quiz: ListChecks, assignment: FilePenLine, live: Radio };

export function ItemKindIcon({ item, size }: { item: { kind: ItemKind; lesson: unknown }; size: number }): ReactNode {
  const Icon = ICONS[item.kind];
  return <Icon size={size} aria-hidden />;
}
