import { TextInput, type FieldProps } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

export interface RichTextInputProps<Values extends FieldValues> extends FieldProps<Values> {
  /** `page` has every tool; `block` has no headings; `line` is one paragraph, such as an option. */
  size: 'page' | 'block' | 'line';
}

/** A form's field whose value is Markdown. */
export function RichTextInput<Values extends FieldValues>({ size, ...props }: RichTextInputProps<Values>): ReactNode {
  return <TextInput {...props} rows={size === 'line' ? 1 : 4} />;
}
