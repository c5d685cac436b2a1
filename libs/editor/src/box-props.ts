import type { Ref } from 'react';

/** `page` has every tool; `block` has no headings; `line` is one paragraph, such as an option. */
export type EditorSize = 'page' | 'block' | 'line';

export interface Focusable {
  focus: () => void;
}

/** What the visual editor and the box of Markdown both take. */
export interface BoxProps {
  /** Markdown. */
  value: string;
  onChange: (value: string) => void;
  /** Names the box for a screen reader. It is not drawn. */
  label: string;
  size: EditorSize;
  placeholder?: string;
  /** A picture that is on its way is not in the value yet, so the text must not be sent meanwhile. */
  onUploadingChange?: (isUploading: boolean) => void;
  /** In a `line`, Enter calls this, and only Shift+Enter makes a new line. */
  onEnter?: () => void;
  onBlur?: () => void;
  id?: string;
  'aria-describedby'?: string;
  ref?: Ref<Focusable>;
}

/** How many lines an empty box shows. */
export const LEAST_ROWS: Record<EditorSize, number> = { page: 8, block: 3, line: 1 };
