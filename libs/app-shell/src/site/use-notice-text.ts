import type { Phrase } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { useSite } from './site';

/** For a sentence that promises a notification. `untold` is what holds while the site's notifications are off. */
export function useNoticeText(): (told: Phrase, untold: Phrase) => string {
  const [{ t }, { enableNotifications }] = [useLocale(), useSite()];
  return (told, untold) => t(enableNotifications ? told : untold);
}
