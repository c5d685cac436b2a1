import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { useToasts } from './toasts';

/** Copies an address and says so, with `detail` below. */
export function useCopyLink(): (url: string, detail?: string) => Promise<void> {
  const { t } = useLocale();
  const toasts = useToasts();
  return async (url, detail) => {
    try {
      await navigator.clipboard.writeText(url);
      toasts.success(t(words.linkCopied), detail);
    } catch {
      // A page on a plain HTTP address has no clipboard, and a browser may refuse it.
      prompt(t(words.copyLink), url);
    }
  };
}
