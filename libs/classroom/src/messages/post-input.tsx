import type { Field } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import type { ApiForm } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

interface Props {
  form: ApiForm<{ content: string }>;
  field: Field;
  hint?: string;
}

export function PostInput({ form: { control }, field, hint }: Props): ReactNode {
  return <RichTextInput control={control} name="content" field={field} hint={hint} size="block" />;
}
