import { LiveClass, liveWords } from '@mirqat/classroom';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

export function Component(): ReactNode {
  return <LiveClass home={{ to: '/teacher/live-sessions', label: useLocale().t(liveWords.title) }} />;
}
