import { definePhrases } from '@mirqat/domain';
import { Alert, Stack } from '@mui/material';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { useRecovery } from '../recovery/use-recovery';
import { MATHS_FONT, PARTS } from './parts';

const text = definePhrases('missingParts', {
  notice: {
    ar: 'تعذّر تحميل المعادلات أو التنسيق، وقد لا يظهر بعضها صحيحاً. أعد المحاولة حين يتصل جهازك.',
    en: 'The formulas or the formatting did not load, so some may not show correctly. Try again once you are online.',
  },
});

/** Code reads well enough without its colours. */
const NEEDED = [PARTS.markdown, PARTS.formulas, PARTS.chemistry, MATHS_FONT];

const isAnyMissing = (): boolean => NEEDED.some((part) => part.read() === 'missing');

function subscribe(listener: () => void): () => void {
  const stops = NEEDED.map((part) => part.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** A browser holds the text still when something is added above it, which would leave the notice out of sight. */
const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'center' });

function Notice(): ReactNode {
  const { t } = useLocale();
  // The reader may be in the middle of an answer, so the page never reloads unasked.
  const recovery = useRecovery(false);
  return (
    <Alert ref={reveal} severity="warning">
      <Stack spacing={1} sx={{ alignItems: 'start' }}>
        <span>{t(text.notice)}</span>
        {recovery?.button}
      </Stack>
    </Alert>
  );
}

/** For a page whose texts must be read exactly. It says when they cannot be, and offers the reload that mends it. */
export function MissingPartsNotice(): ReactNode {
  return useSyncExternalStore(subscribe, isAnyMissing, () => false) && <Notice />;
}
