import { useSite } from '@mirqat/app-shell';
import { accountFields, definePhrases, replacementPasswordField } from '@mirqat/domain';
import { PasswordInput, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';

export const passwordText = definePhrases('passwordFields', {
  hint: { ar: 'الحد الأدنى للأحرف: {{min}}', en: 'At least {{min}} characters' },
  confirm: { ar: 'تأكيد كلمة المرور', en: 'Confirm the password' },
  differ: { ar: 'كلمات المرور غير متطابقة', en: 'The passwords do not match' },
});

interface Props<Values extends FieldValues> {
  control: Control<Values>;
  /** The field that holds the password itself. */
  password: Path<Values>;
  confirmation: Path<Values>;
}

export function ConfirmPasswordInput<Values extends FieldValues>({
  control,
  password,
  confirmation,
}: Props<Values>): ReactNode {
  const { t } = useLocale();
  return (
    <PasswordInput
      control={control}
      name={confirmation}
      field={{ ...accountFields.password, label: passwordText.confirm }}
      check={(values) => (values[password] === values[confirmation] ? undefined : t(passwordText.differ))}
      autoComplete="new-password"
    />
  );
}

/** A password that replaces another, typed twice. */
export function ReplacementPasswordInputs<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { t } = useLocale();
  const { passwordMinLength: min } = useSite();
  return (
    <>
      <PasswordInput
        control={props.control}
        name={props.password}
        field={replacementPasswordField(min)}
        hint={t(passwordText.hint, { min })}
        autoComplete="new-password"
      />
      <ConfirmPasswordInput {...props} />
    </>
  );
}
