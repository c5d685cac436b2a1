import { Ltr, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { mediaText as text } from './text';

const SHOWN_CUES = 3;

interface Cue {
  seconds: number;
  words: string;
}

/** A stored file is a header, then each cue's number, timing and text. The browser reads the text, as in the player. */
function cuesOf(file: string): Cue[] {
  return file
    .split('\n\n', SHOWN_CUES + 1)
    .slice(1)
    .map((block) => {
      const [, timing = '', ...lines] = block.trim().split('\n');
      const clock = timing.slice(0, timing.indexOf('.')).split(':');
      return {
        seconds: clock.reduce((sum, part) => sum * 60 + Number(part), 0),
        words: new VTTCue(0, 1, lines.join('\n')).getCueAsHTML().textContent,
      };
    });
}

async function fetchCues(url: string, signal: AbortSignal): Promise<Cue[]> {
  const answer = await fetch(url, { signal });
  if (!answer.ok) throw new Error(`The captions answered ${answer.status}`);
  return cuesOf(await answer.text());
}

/** The first cues of an uploaded file, where a wrong file or wrong letters show at once. Key it by its address. */
export function CaptionPreview({ url, label }: { url: string; label: string }): ReactNode {
  const { t, format } = useLocale();
  const [cues, setCues] = useState<Cue[] | 'loading' | 'failed'>('loading');
  useEffect(() => {
    if (cues !== 'loading') return;
    const request = new AbortController();
    fetchCues(url, request.signal).then(setCues, () => {
      if (!request.signal.aborted) setCues('failed');
    });
    return () => request.abort();
  }, [url, cues]);

  if (cues === 'loading') return <Skeleton height={48} />;
  if (cues === 'failed') {
    const retry = (
      <Button color="inherit" onClick={() => setCues('loading')}>
        {t(words.retry)}
      </Button>
    );
    return (
      <Alert severity="warning" action={retry}>
        {t(text.cuesFailed)}
      </Alert>
    );
  }
  return (
    <Stack role="group" aria-label={label} spacing={0.5} sx={{ px: 1.5 }}>
      <Typography variant="body2" color="textSecondary">
        {t(text.firstCues)}
      </Typography>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', columnGap: 1.5, rowGap: 0.5, typography: 'body2' }}>
        {cues.map((cue, index) => (
          <Fragment key={index}>
            <Box sx={{ color: 'text.secondary' }}>
              <Ltr>{format.clock(cue.seconds)}</Ltr>
            </Box>
            {/* The cue's own marks direct each line, as they do in the player. */}
            <Box dir="auto" sx={{ unicodeBidi: 'plaintext', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              {cue.words}
            </Box>
          </Fragment>
        ))}
      </Box>
    </Stack>
  );
}
