import { useGetSettingsQuery, useUpdateSettingsMutation, type SettingsResponse } from '@mirqat/api-client';
import { definePhrases, settingFields, type Phrase } from '@mirqat/domain';
import {
  FieldRow,
  Form,
  FormError,
  PageHeading,
  Panel,
  QueryView,
  SubmitButton,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
  type TextInputProps,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('siteSettings', {
  title: { ar: 'إعدادات النظام', en: 'System settings' },
  invoices: { ar: 'الفواتير والضريبة', en: 'Invoices and VAT' },
  vatHint: {
    ar: 'بإدخاله تُحتسب ضريبة 15٪ من كل سعر، وتصدر فواتير ضريبية بدل الإيصالات.',
    en: 'Once it is set, 15% VAT comes out of each price, and tax invoices replace receipts.',
  },
  addressHint: {
    ar: 'الشارع ورقم المبنى والحي والمدينة والرمز البريدي.',
    en: 'Street, building number, district, city and postal code.',
  },
  sales: { ar: 'المبيعات', en: 'Sales' },
  laterSales: { ar: 'يسري على المبيعات القادمة وحدها.', en: 'It applies to later sales only.' },
  contact: { ar: 'بيانات التواصل', en: 'Contact details' },
  saved: { ar: 'تم حفظ الإعدادات', en: 'The settings were saved' },
  failed: { ar: 'فشل في حفظ الإعدادات', en: 'The settings could not be saved' },
});

type Name = keyof typeof settingFields;

function Group({ title, children }: { title: Phrase; children: ReactNode }): ReactNode {
  return (
    <Panel title={useLocale().t(title)}>
      <Stack spacing={2.5}>{children}</Stack>
    </Panel>
  );
}

function SettingsForm({ settings }: { settings: SettingsResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdateSettingsMutation();
  const names = Object.keys(settingFields) as Name[];
  const form = useApiForm({
    draftKey: 'site-settings',
    defaultValues: Object.fromEntries(names.map((name) => [name, String(settings[name] ?? '')])),
    async submit(updateSettingsRequest) {
      await update({ updateSettingsRequest }).unwrap();
      toasts.success(t(text.saved));
    },
  });
  const input = (name: Name, props?: Partial<TextInputProps<Record<string, string>>>): ReactNode => (
    <TextInput control={form.control} name={name} field={settingFields[name]} isOptional {...props} />
  );
  const number = { isOptional: false, inputMode: 'numeric', hint: t(text.laterSales) } as const;
  return (
    <Form form={form}>
      <Group title={text.invoices}>
        <FieldRow>
          {input('sellerName')}
          {input('vatNumber', { isLtr: true, inputMode: 'numeric', hint: t(text.vatHint) })}
        </FieldRow>
        {input('sellerAddress', { hint: t(text.addressHint) })}
      </Group>
      <Group title={text.sales}>
        <FieldRow>
          {input('teacherSharePercent', number)}
          {input('refundWindowDays', number)}
        </FieldRow>
      </Group>
      <Group title={text.contact}>
        <FieldRow>
          {input('contactEmail', { isLtr: true, type: 'email' })}
          {input('supportEmail', { isLtr: true, type: 'email' })}
          {input('phone', { isLtr: true, type: 'tel' })}
        </FieldRow>
        <FieldRow>
          {input('addressAr')}
          {input('address', { isLtr: true })}
        </FieldRow>
      </Group>
      <FormError form={form} title={t(text.failed)} />
      <SubmitButton form={form} size="large" sx={{ alignSelf: 'flex-start' }}>
        {t(words.save)}
      </SubmitButton>
    </Form>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageHeading title={useLocale().t(text.title)} />
      <QueryView query={useGetSettingsQuery()}>{(settings) => <SettingsForm settings={settings} />}</QueryView>
    </>
  );
}
