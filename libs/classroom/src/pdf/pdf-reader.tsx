import { useCurrentUser } from '@mirqat/app-shell';
import { typedNumber, withDigits } from '@mirqat/domain';
import { isolate, useLocale, useRemembered } from '@mirqat/ui-rtl';
import { Button, Dialog, IconButton, OutlinedInput, Stack, Typography } from '@mui/material';
import { Maximize, Minimize, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { OpenPdf } from './engine';
import { PdfPages, type PagesHandle } from './pdf-pages';
import { text } from './text';

/** Times the width that fits. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];

/** The theme gives every dialog a margin. */
const WHOLE_WINDOW = { margin: 0, width: '100%', maxWidth: 'none', maxHeight: 'none' };
/** It is out of sight until the keyboard reaches it. */
const FOR_KEYBOARD = { '&:not(:focus)': { position: 'absolute', clipPath: 'inset(50%)' } };

interface PageBoxProps {
  page: number;
  total: number;
  onChoose: (page: number) => void;
}

function PageBox({ page, total, onChoose }: PageBoxProps): ReactNode {
  const { t, digits } = useLocale();
  const [typed, setTyped] = useState<string | null>(null);
  function choose(): void {
    const number = Math.round(typedNumber(typed ?? ''));
    if (number > 0) onChoose(Math.min(number, total));
    setTyped(null);
  }
  return (
    <>
      <OutlinedInput
        size="small"
        value={typed ?? withDigits(String(page), digits)}
        inputProps={{ 'aria-label': t(text.pageNumber), inputMode: 'numeric', enterKeyHint: 'go' }}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={choose}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // A teacher's preview is inside the lesson's form.
          event.preventDefault();
          choose();
        }}
        sx={{ width: 60, '& input': { px: 0.5, textAlign: 'center' } }}
      />
      <Typography variant="body2" color="textSecondary" noWrap sx={{ flex: 1, px: 1 }}>
        {t(text.ofPages, { total })}
      </Typography>
    </>
  );
}

/** The pages of an open PDF, under a bar for the page and the zoom. This device remembers each person's page. */
export function PdfReader({ pdf, url, name }: { pdf: OpenPdf; url: string; name: string }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const numbers = useMemo(() => Array.from({ length: pdf.pageCount }, (_, index) => String(index + 1)), [pdf]);
  const [remembered, remember] = useRemembered(`pdf.page.${user?.id ?? 0}.${url}`, ['1', ...numbers]);
  const page = Number(remembered);
  const [zoom, setZoom] = useState(1);
  const [isExpanded, setIsExpanded] = useState(false);
  const pages = useRef<PagesHandle>(null);
  const [smaller, larger] = [ZOOMS.findLast((step) => step < zoom), ZOOMS.find((step) => step > zoom)];

  const reader = (
    <Stack sx={{ position: 'relative', height: 1, bgcolor: 'wash.neutral' }}>
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          px: 1,
          py: 0.5,
          bgcolor: 'background.paper',
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <PageBox page={page} total={pdf.pageCount} onChoose={(number) => pages.current?.goTo(number)} />
        <IconButton aria-label={t(text.zoomOut)} disabled={!smaller} onClick={() => setZoom(smaller ?? zoom)}>
          <ZoomOut size={20} />
        </IconButton>
        <IconButton aria-label={t(text.zoomIn)} disabled={!larger} onClick={() => setZoom(larger ?? zoom)}>
          <ZoomIn size={20} />
        </IconButton>
        <IconButton aria-label={t(isExpanded ? text.shrink : text.expand)} onClick={() => setIsExpanded(!isExpanded)}>
          {isExpanded ? <Minimize size={20} /> : <Maximize size={20} />}
        </IconButton>
      </Stack>
      <Button href={url} download sx={FOR_KEYBOARD}>
        {t(text.forScreenReader)}
      </Button>
      <PdfPages
        ref={pages}
        pdf={pdf}
        label={t(text.pages, { name: isolate(name) })}
        zoom={zoom}
        firstPage={page}
        onPage={(number) => number !== page && remember(String(number))}
      />
    </Stack>
  );
  if (!isExpanded) return reader;
  // An iPhone lets only a video take the whole screen, so this takes the whole window.
  return (
    <Dialog
      open
      fullScreen
      slotProps={{ paper: { 'aria-label': name, style: WHOLE_WINDOW } }}
      onClose={() => setIsExpanded(false)}
    >
      {reader}
    </Dialog>
  );
}
