import type { TextFormat } from '@mirqat/domain';
import type { ReactNode } from 'react';
import { UserLines, UserText } from '../layout/user-text';
import { Markdown } from './markdown';

interface Props {
  format: TextFormat;
  /** For a label, such as a question's option: it then makes no blocks. */
  isInline?: boolean;
  children: string;
}

/** What someone wrote, in the format that they wrote it in. */
export function RichText({ format, isInline = false, children }: Props): ReactNode {
  if (format === 'markdown') return <Markdown isInline={isInline}>{children}</Markdown>;
  return isInline ? <UserText>{children}</UserText> : <UserLines>{children}</UserLines>;
}
