import { useUpdatePreferencesMutation, type CurrentUserResponse } from '@mirqat/api-client';
import { preferenceFields as fields } from '@mirqat/domain';
import {
  Form,
  FormError,
  optionsFrom,
  SelectInput,
  SubmitButton,
  SwitchInput,
  useApiForm,
  useLocale,
  useToasts,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { calendarNames, digitNames, languageNames, text } from './text';

export function PreferencesForm({ user }: { user: CurrentUserResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updatePreferences] = useUpdatePreferencesMutation();
  const form = useApiForm({
    defaultValues: user.preferences,
    async submit(updatePreferencesRequest) {
      await updatePreferences({ updatePreferencesRequest }).unwrap();
      toasts.success(t(text.updated));
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <SelectInput control={control} name="calendar" field={fields.calendar} options={optionsFrom(calendarNames, t)} />
      <SelectInput control={control} name="digits" field={fields.digits} options={optionsFrom(digitNames, t)} />
      <SelectInput
        control={control}
        name="emailLanguage"
        field={fields.emailLanguage}
        options={optionsFrom(languageNames, t)}
      />
      <SwitchInput
        control={control}
        name="emailNotifications"
        field={fields.emailNotifications}
        hint={t(text.notificationsHint)}
      />
      <FormError form={form} title={t(text.updateFailed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
        {t(text.savePreferences)}
      </SubmitButton>
    </Form>
  );
}
