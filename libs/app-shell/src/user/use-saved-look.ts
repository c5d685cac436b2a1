import { useUpdatePreferencesMutation } from '@mirqat/api-client';
import { definePhrases, type Look } from '@mirqat/domain';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useCurrentUser } from './use-current-user';

const text = definePhrases('savedLook', { failed: { ar: 'لم يُحفظ اختيارك', en: 'Your choice was not saved' } });

const PARTS = ['language', 'appearance', 'calendar', 'digits'] as const;

/** The parts of `look` that `other` has otherwise. */
function differences(look: Look, other: Look): Partial<Look> | null {
  const parts = PARTS.filter((part) => look[part] !== other[part]);
  return parts.length > 0 ? Object.fromEntries(parts.map((part) => [part, look[part]])) : null;
}

/** Signing in brings the account's look to the device. A change on the device is saved, or else taken back. */
export function useSavedLook(): void {
  const { t, changeLook, ...look } = useLocale();
  const toasts = useToasts();
  const saved = useCurrentUser().user?.preferences;
  const [save] = useUpdatePreferencesMutation();
  // What the account has, or will have once the saves under way are done.
  const expected = useRef<Look>(undefined);

  const adoptSaved = useEffectEvent(() => {
    expected.current = saved;
    const changes = saved && differences(saved, look);
    if (changes) changeLook(changes);
  });
  const saveChosen = useEffectEvent(async () => {
    const changes = expected.current && differences(look, expected.current);
    if (!changes) return;
    expected.current = look;
    const { error } = await save({ updatePreferencesRequest: changes });
    if (!error) return;
    adoptSaved();
    toasts.failure(error, t(text.failed));
  });

  // Before the paint, so that a private page never shows in the device's old look.
  useLayoutEffect(() => adoptSaved(), [saved?.language, saved?.appearance, saved?.calendar, saved?.digits]);
  const chosen = PARTS.map((part) => look[part]).join();
  const lastChosen = useRef(chosen);
  useEffect(() => {
    if (chosen !== lastChosen.current) void saveChosen();
    lastChosen.current = chosen;
  }, [chosen]);
}
