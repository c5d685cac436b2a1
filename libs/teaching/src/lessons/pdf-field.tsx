import type { ManagedLessonResponse, UploadResponse } from '@mirqat/api-client';
import { PdfView, whyUnreadable } from '@mirqat/classroom';
import { LESSON_PDF_MB } from '@mirqat/domain';
import { FileName, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button, Dialog, DialogActions, DialogTitle, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { UploadError } from '../uploads/send-file';
import { UploadField } from '../uploads/upload-field';
import { mediaText as text } from './text';
import type { LessonFormState } from './use-lesson-form';

function ChosenPdf({ pdf }: { pdf: NonNullable<ManagedLessonResponse['pdf']> }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', gap: 1, pl: 1.5, py: 0.5, borderRadius: 1, bgcolor: 'wash.neutral' }}
    >
      <Box sx={{ flex: 1, minWidth: 0, typography: 'body2', overflowWrap: 'anywhere' }}>
        <FileName>{pdf.name}</FileName>
      </Box>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t(text.previewPdf)}
      </Button>
      <Dialog open={isOpen} fullWidth maxWidth="md" onClose={() => setIsOpen(false)}>
        <DialogTitle>
          <FileName>{pdf.name}</FileName>
        </DialogTitle>
        <PdfView pdf={pdf} />
        <DialogActions>
          <Button onClick={() => setIsOpen(false)}>{t(words.close)}</Button>
        </DialogActions>
      </Dialog>
    </Stack>
  );
}

/** The server cannot open a PDF, so the teacher's browser tries it with the students' reader before it is chosen. */
export function PdfField({ form }: { form: LessonFormState }): ReactNode {
  const { t } = useLocale();
  const pdf = useWatch({ control: form.control, name: 'pdf' });
  const [refusal, setRefusal] = useState<UploadError | null>(null);
  const choose = ({ url, originalName: name, size }: UploadResponse): void => form.set('pdf', { url, name, size });

  async function check(source: File | UploadResponse): Promise<UploadError | null> {
    setRefusal(null);
    const reason = await whyUnreadable(source);
    return reason && { title: t(text.pdfUnreadable), detail: t(reason) };
  }
  async function pick(upload: UploadResponse): Promise<void> {
    const error = await check(upload);
    if (error) setRefusal(error);
    else choose(upload);
  }

  return (
    <Stack spacing={1.5}>
      {pdf && <ChosenPdf pdf={pdf} />}
      <UploadField
        form={form}
        kind="pdf"
        label={t(text.choosePdf)}
        hint={t(text.pdfHint, { megabytes: LESSON_PDF_MB })}
        check={check}
        onUploaded={choose}
        onPicked={(upload) => form.during(pick(upload))}
        onRemove={pdf ? () => form.set('pdf', null) : undefined}
      />
      {refusal && (
        <Alert severity="error">
          <AlertTitle>{refusal.title}</AlertTitle>
          {refusal.detail}
        </Alert>
      )}
    </Stack>
  );
}
