import { OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';

/** `page` has every tool; `block` has no headings; `line` is one paragraph, such as an option. */
export type EditorSize = 'page' | 'block' | 'line';

export interface RichTextEditorProps {
  /** Markdown. */
  value: string;
  onChange: (value: string) => void;
  /** Names the box for a screen reader. It is not drawn. */
  label: string;
  size: EditorSize;
  placeholder?: string;
  /** A picture that is on its way is not in the value yet, so the text must not be sent meanwhile. */
  onUploadingChange?: (isUploading: boolean) => void;
}

/** The editor for a composer that has no form. In a form, use `RichTextInput`. */
export function RichTextEditor({ value, onChange, label, size, placeholder }: RichTextEditorProps): ReactNode {
  return (
    <OutlinedInput
      fullWidth
      multiline
      minRows={size === 'line' ? 1 : 4}
      {...{ value, placeholder }}
      inputProps={{ 'aria-label': label }}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
