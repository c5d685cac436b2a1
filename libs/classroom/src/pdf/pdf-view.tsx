import { EmptyState, useLocale, words } from '@mirqat/ui-rtl';
import { Box, Button, Skeleton, Stack } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import type { OpenPdf } from './engine';
import { loadPdf } from './load-pdf';
import { PdfReader } from './pdf-reader';
import type { PdfFault } from './pdf-source';
import { faultText, text } from './text';

interface Props {
  pdf: { url: string; name: string; size: number };
}

/** Some of the page stays in view around it, so that a finger can still scroll past it. */
const FRAME = { height: 'max(320px, 70svh)', borderBottom: 1, borderColor: 'divider' };

function Attempt({ pdf: { url, name, size }, onRetry }: Props & { onRetry: () => void }): ReactNode {
  const { t } = useLocale();
  const [opened, setOpened] = useState<OpenPdf | null>(null);
  const [fault, setFault] = useState<PdfFault | null>(null);
  useEffect(() => {
    const lifetime = new AbortController();
    void loadPdf({ url, size }, lifetime.signal, setFault).then((pdf) => !lifetime.signal.aborted && setOpened(pdf));
    return () => lifetime.abort();
  }, [url, size]);

  if (!fault)
    return (
      <Box sx={FRAME}>
        {opened ? <PdfReader pdf={opened} url={url} name={name} /> : <Skeleton variant="rectangular" height="100%" />}
      </Box>
    );
  const actions = (
    <Stack direction="row" sx={{ gap: 1 }}>
      {(fault === 'unreachable' || fault === 'unsupported') && (
        <Button variant="outlined" onClick={onRetry}>
          {t(words.retry)}
        </Button>
      )}
      {fault !== 'unreachable' && (
        <Button href={url} download>
          {t(text.download)}
        </Button>
      )}
    </Stack>
  );
  return (
    <div role="alert">
      <EmptyState title={t(text.failed)} description={t(faultText[fault])} action={actions} />
    </div>
  );
}

/** A PDF that is read in place. */
export function PdfView({ pdf }: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={`${pdf.url}/${attempt}`} pdf={pdf} onRetry={() => setAttempt(attempt + 1)} />;
}
