import { useGetSettingsQuery, useUpdateSettingsMutation, type SettingsResponse } from '@mirqat/api-client';
import { settingFields } from '@mirqat/domain';
import {
  fallbacks,
  FieldRow,
  Form,
  FormError,
  Panel,
  QueryView,
  SubmitButton,
  SwitchInput,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { SitePictureInput } from '../site-picture-input';
import { text } from './text';

function DisplayForm({ settings }: { settings: SettingsResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdateSettingsMutation();
  const form = useRecordForm({
    draftKey: 'content-settings',
    fallback: fallbacks.save,
    isLongWork: true,
    record: settings,
    valuesOf: (saved = settings) => ({
      showAnnouncements: saved.showAnnouncements,
      shareImageUrl: saved.shareImageUrl ?? '',
      footerNoteAr: saved.footerNoteAr ?? '',
      footerNote: saved.footerNote ?? '',
    }),
    requestOf: (values) => values,
    update: (updateSettingsRequest) => update({ updateSettingsRequest }).unwrap(),
    onSaved: () => toasts.success(t(text.settingsSaved)),
  });
  const { control } = form;
  const { value: picture, onChange: setPicture } = useController({ control, name: 'shareImageUrl' }).field;
  return (
    <Form form={form}>
      <SwitchInput
        control={control}
        name="showAnnouncements"
        field={settingFields.showAnnouncements}
        hint={t(text.announcementsHint)}
      />
      <SitePictureInput
        label={t(settingFields.shareImageUrl.label)}
        hint={t(text.shareHint)}
        url={picture}
        onChange={setPicture}
      />
      <FieldRow>
        <TextInput
          control={control}
          name="footerNoteAr"
          field={settingFields.footerNoteAr}
          hint={t(text.footerHint)}
          isOptional
        />
        <TextInput control={control} name="footerNote" field={settingFields.footerNote} isLtr isOptional />
      </FieldRow>
      <FormError form={form} title={t(text.settingsFailed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
        {t(words.save)}
      </SubmitButton>
    </Form>
  );
}

export function SettingsTab(): ReactNode {
  return (
    <Panel title={useLocale().t(text.display)}>
      <QueryView query={useGetSettingsQuery()}>{(settings) => <DisplayForm settings={settings} />}</QueryView>
    </Panel>
  );
}
