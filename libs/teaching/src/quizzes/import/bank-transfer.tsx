import type { BankImportResponse } from '@mirqat/api-client';
import { DownloadButton } from '@mirqat/downloads';
import { useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ImportForm } from './import-form';
import { ImportResult } from './import-result';
import { importText as text } from './text';

export function ImportToBankButton({ courseId }: { courseId?: number }): ReactNode {
  const { t } = useLocale();
  const [step, setStep] = useState<{ courseId?: number } | { courseId: number; result: BankImportResponse } | null>(
    null,
  );
  const close = (): void => setStep(null);
  return (
    <>
      <Button variant="outlined" startIcon={<FileUp size={18} />} onClick={() => setStep({ courseId })}>
        {t(text.open)}
      </Button>
      {step && 'result' in step && (
        <ImportResult {...step} onAnother={() => setStep({ courseId: step.courseId })} onClose={close} />
      )}
      {step && !('result' in step) && (
        <ImportForm
          courseId={step.courseId}
          submitLabel={t(text.addToBank)}
          judge={({ newCount }) => ({ canSave: newCount > 0 })}
          onSaved={(result, savedIn) => setStep({ result, courseId: savedIn })}
          onClose={close}
        />
      )}
    </>
  );
}

type Filters = Record<string, string | number | boolean | number[] | undefined>;

/** Downloads every question that the list's filters match. */
export function ExportBankButton({ filters }: { filters: Filters }): ReactNode {
  const { t } = useLocale();
  const given = Object.entries(filters).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return (
    <DownloadButton url={`/api/teacher/bank/export?${new URLSearchParams(given).toString()}`}>
      {t(text.export)}
    </DownloadButton>
  );
}
