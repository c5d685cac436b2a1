import { lessonFields as fields } from '@mirqat/domain';
import { Markdown, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Box, Tab, Tabs, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { text } from './text';
import type { LessonFormState } from './use-lesson-form';

/** Code among Arabic lines would otherwise be laid out right to left. */
const EACH_LINE_ITS_OWN_WAY = { '& textarea': { unicodeBidi: 'plaintext' } };

function Preview({ form }: { form: LessonFormState }): ReactNode {
  const { t } = useLocale();
  const content = useWatch({ control: form.control, name: 'content' });
  return (
    <Box
      role="tabpanel"
      aria-label={t(text.preview)}
      sx={{ minHeight: 240, p: 2, border: 1, borderColor: 'divider', borderRadius: 1 }}
    >
      {content.trim() ? (
        <Markdown>{content}</Markdown>
      ) : (
        <Typography color="textSecondary">{t(text.nothingToPreview)}</Typography>
      )}
    </Box>
  );
}

/** The lesson's Markdown, with a preview drawn exactly as a student's page draws it. */
export function ContentField({ form, isOptional }: { form: LessonFormState; isOptional: boolean }): ReactNode {
  const { t } = useLocale();
  const [tab, setTab] = useState<'write' | 'preview'>('write');
  const { errors } = useFormState({ control: form.control, name: 'content' });
  const isPreview = !errors.content && tab === 'preview';
  return (
    <div>
      <Tabs
        value={isPreview ? 'preview' : 'write'}
        onChange={(_event, chosen: typeof tab) => setTab(chosen)}
        sx={{ mb: 2, borderBottom: 1, borderColor: 'divider' }}
      >
        <Tab value="write" label={t(text.write)} />
        <Tab value="preview" label={t(text.preview)} />
      </Tabs>
      {/* Hidden rather than removed, which keeps its rule and its undo history. */}
      <Box hidden={isPreview} onFocus={() => setTab('write')} sx={EACH_LINE_ITS_OWN_WAY}>
        <TextInput
          control={form.control}
          name="content"
          field={fields.content}
          rows={8}
          hint={t(text.markdownHint)}
          isOptional={isOptional}
        />
      </Box>
      {isPreview && <Preview form={form} />}
    </div>
  );
}
