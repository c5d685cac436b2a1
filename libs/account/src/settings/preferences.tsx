import { useUpdatePreferencesMutation, type CurrentUserResponse } from '@mirqat/api-client';
import { preferenceFields, type Field, type Phrase } from '@mirqat/domain';
import { FilterSelect, LabelledSwitch, optionsFrom, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { appearanceNames, calendarNames, digitNames, languageNames, text } from './text';

type Preferences = CurrentUserResponse['preferences'];

/** Each choice is saved as it is made. It shows at once, and goes back if the save fails. */
function usePreferences(user: CurrentUserResponse): [Preferences, (changes: Partial<Preferences>) => void] {
  const { t } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdatePreferencesMutation();
  const [chosen, setChosen] = useState<Partial<Preferences>>({});

  async function save(changes: Partial<Preferences>): Promise<void> {
    setChosen({ ...chosen, ...changes });
    const { error } = await update({ updatePreferencesRequest: changes });
    if (error) {
      setChosen({});
      toasts.failure(error, t(text.updateFailed));
    } else toasts.success(t(text.updated));
  }
  return [{ ...user.preferences, ...chosen }, (changes) => void save(changes)];
}

const SWITCHES = [
  ['emailNotifications', text.notificationsHint],
  ['newCourses', text.newCoursesHint],
  ['specialOffers', text.specialOffersHint],
] as const;

export function NotificationSwitches({ user }: { user: CurrentUserResponse }): ReactNode {
  const { t } = useLocale();
  const [preferences, save] = usePreferences(user);
  return (
    <Stack spacing={2}>
      {SWITCHES.map(([name, hint]) => (
        <LabelledSwitch
          key={name}
          label={t(preferenceFields[name].label)}
          hint={t(hint)}
          isOn={preferences[name]}
          onChange={(isOn) => save({ [name]: isOn })}
        />
      ))}
    </Stack>
  );
}

interface ChoiceProps<Value extends string> {
  field: Field;
  names: Record<Value, Phrase>;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ field, names, value, onChange }: ChoiceProps<Value>): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="label" sx={{ display: 'grid', gap: 0.75, typography: 'body2', fontWeight: 500 }}>
      {t(field.label)}
      <FilterSelect
        label={t(field.label)}
        options={optionsFrom(names, t)}
        value={value}
        onChange={(chosen) => onChange(chosen as Value)}
      />
    </Box>
  );
}

export function DisplayChoices({ user }: { user: CurrentUserResponse }): ReactNode {
  // The shell saves these two, as it does when the header's switch changes the language.
  const { changeLook, ...look } = useLocale();
  const [preferences, save] = usePreferences(user);
  return (
    <Stack spacing={2}>
      <Choice
        field={preferenceFields.language}
        names={languageNames}
        value={look.language}
        onChange={(language) => changeLook({ language })}
      />
      <Choice
        field={preferenceFields.appearance}
        names={appearanceNames}
        value={look.appearance}
        onChange={(appearance) => changeLook({ appearance })}
      />
      <Choice
        field={preferenceFields.calendar}
        names={calendarNames}
        value={preferences.calendar}
        onChange={(calendar) => save({ calendar })}
      />
      <Choice
        field={preferenceFields.digits}
        names={digitNames}
        value={preferences.digits}
        onChange={(digits) => save({ digits })}
      />
    </Stack>
  );
}
