import { LiveClass, liveWords } from '@mirqat/classroom';
import { definePhrases } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('roomPage', { myCourses: { ar: 'دوراتي', en: 'My courses' } });

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <LiveClass
      home={{ to: '/student/courses', label: t(text.myCourses) }}
      backFrom={({ courseId }) => ({ to: `/course/${courseId}/content?tab=live`, label: t(liveWords.title) })}
    />
  );
}
