import { definePhrases } from '@mirqat/domain';
import { focusContent, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';

const text = definePhrases('skipLink', { skip: { ar: 'انتقل إلى مضمون الصفحة', en: 'Skip to the content' } });

/** Starts the keyboard and a screen reader at a new page's content, unless a field or a dialog there took the focus. */
export function useFocusOnArrival(pathname: string): void {
  const last = useRef(pathname);
  useEffect(() => {
    if (last.current === pathname) return;
    last.current = pathname;
    if (!document.activeElement?.closest('input, textarea, .MuiModal-root')) focusContent();
  }, [pathname]);
}

/** The first stop of the Tab key, out of sight until then. */
export function SkipLink(): ReactNode {
  const { t } = useLocale();
  return (
    <Button
      href="#"
      variant="contained"
      onClick={(event) => {
        event.preventDefault();
        focusContent();
      }}
      sx={{ position: 'fixed', top: 8, left: 8, zIndex: 'tooltip', '&:not(:focus)': { top: -80 } }}
    >
      {t(text.skip)}
    </Button>
  );
}
