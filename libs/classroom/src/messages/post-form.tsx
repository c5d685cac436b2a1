import type { Field } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import { Form, FormError, SubmitButton, type ApiForm } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { PenLine } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

const LIKE_A_FIELD = { justifyContent: 'start', minHeight: 52, color: 'text.secondary', borderColor: 'divider' };

interface Props {
  form: ApiForm<{ content: string }>;
  field: Field;
  /** What stands in the editor's place until the person starts to write. */
  invitation: string;
  submitLabel: string;
  hint?: string;
  /** The person has just asked to write. */
  startsWriting?: boolean;
}

/** A question or a reply being written. Most students only read, so the editor is fetched only for one who writes. */
export function PostForm({ form, field, invitation, submitLabel, hint, startsWriting = false }: Props): ReactNode {
  const { control, methods } = form;
  const { setFocus } = methods;
  const [wasAsked, setWasAsked] = useState(startsWriting);
  // A draft opens it too, and erasing that draft must not close it.
  const [hadDraft, setHadDraft] = useState(false);
  if (useWatch({ control, name: 'content' }) !== '' && !hadDraft) setHadDraft(true);
  useEffect(() => {
    if (wasAsked) setFocus('content');
  }, [wasAsked, setFocus]);

  if (!wasAsked && !hadDraft)
    return (
      <Button variant="outlined" startIcon={<PenLine size={18} />} onClick={() => setWasAsked(true)} sx={LIKE_A_FIELD}>
        {invitation}
      </Button>
    );
  return (
    <Form form={form}>
      <RichTextInput control={control} name="content" field={field} hint={hint} size="block" />
      <FormError form={form} />
      <SubmitButton form={form} sx={{ alignSelf: 'end', mt: -1 }}>
        {submitLabel}
      </SubmitButton>
    </Form>
  );
}
