import type { LockResponse } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { isolate, TextLink, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('lockReason', {
  date: { ar: 'يُفتح في {{moment}}', en: 'Opens on {{moment}}' },
  intake: { ar: 'يُفتح حين تبدأ دفعتك في {{moment}}', en: 'Opens when your intake begins, on {{moment}}' },
  named: { ar: 'أتمّ «{{title}}» أولاً', en: 'Finish “{{title}}” first' },
  previous: { ar: 'يُفتح بعد إتمام ما قبله في الدورة', en: 'Opens once what comes before it in the course is done' },
});

interface Props {
  lock: LockResponse;
  /** The item that must be done first, where the reader can open it. */
  awaited?: { title: string; to: string };
}

/** Why an item is locked, as words to put in a line of text. */
export function LockReason({ lock: { reason, opensAt }, awaited }: Props): ReactNode {
  const { t, format } = useLocale();
  if (reason !== 'previous' && opensAt) return t(text[reason], { moment: format.opening(opensAt) });
  if (!awaited) return t(text.previous);
  return (
    <TextLink to={awaited.to} underline="always">
      {t(text.named, { title: isolate(awaited.title) })}
    </TextLink>
  );
}
