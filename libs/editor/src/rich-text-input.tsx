import { FieldFrame, useLocale, type FieldProps } from '@mirqat/ui-rtl';
import { useRef, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { EditorSize } from './box-props';
import { RichTextEditor } from './rich-text-editor';
import { text } from './text';

export interface RichTextInputProps<Values extends FieldValues> extends FieldProps<Values> {
  size: EditorSize;
  placeholder?: string;
}

/** A form's field whose value is Markdown. It refuses to be sent while one of its pictures is on its way. */
export function RichTextInput<Values extends FieldValues>(props: RichTextInputProps<Values>): ReactNode {
  const { size, placeholder, check, ...frame } = props;
  const { t } = useLocale();
  const isUploading = useRef(false);
  return (
    <FieldFrame {...frame} check={(values) => (isUploading.current ? t(text.stillUploading) : check?.(values))}>
      {(input) => (
        <RichTextEditor
          {...input}
          {...{ size, placeholder }}
          label={t(frame.field.label)}
          onUploadingChange={(isNow) => (isUploading.current = isNow)}
        />
      )}
    </FieldFrame>
  );
}
