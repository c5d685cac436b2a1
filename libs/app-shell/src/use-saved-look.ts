import { useUpdatePreferencesMutation } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent } from 'react';
import { useCurrentUser } from './use-current-user';

/** Signing in brings the account's language and appearance to the device, and a change on the device is saved. */
export function useSavedLook(): void {
  const { language, appearance, changeLook } = useLocale();
  const saved = useCurrentUser().user?.preferences;
  const [save] = useUpdatePreferencesMutation();
  const differs = saved !== undefined && (saved.language !== language || saved.appearance !== appearance);

  const onSaved = useEffectEvent(() => {
    if (differs) changeLook({ language: saved.language, appearance: saved.appearance });
  });
  useEffect(() => onSaved(), [saved?.language, saved?.appearance]);

  const onChosen = useEffectEvent(() => {
    if (differs) void save({ updatePreferencesRequest: { language, appearance } });
  });
  useEffect(() => onChosen(), [language, appearance]);
}
