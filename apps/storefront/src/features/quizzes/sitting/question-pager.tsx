import type { AttemptQuestionResponse } from '@mirqat/api-client';
import { QuestionPassage } from '@mirqat/classroom';
import { MIRRORED, useLocale, words } from '@mirqat/ui-rtl';
import { Box, Button, Drawer, Paper, Stack, Typography } from '@mui/material';
import { ChevronLeft, ChevronRight, LayoutGrid } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { GridLegend, QuestionGrid } from './question-grid';
import { text } from './text';
import { SCROLLS_WITH_QUESTION } from './use-place';
import type { Sheet } from './use-sheet';

interface Props {
  questions: AttemptQuestionResponse[];
  current: AttemptQuestionResponse;
  isNarrow: boolean;
  isLocked: boolean;
  sheet: Sheet;
  /** The clock and the button that hands in. */
  bar: ReactNode;
  notices: ReactNode;
  onPick: (questionId: number) => void;
  /** The current question. */
  children: ReactNode;
}

/** The page keeps room under what has the focus, so focusing a pinned button would scroll it without this margin. */
const PINNED = { position: 'sticky', zIndex: 2, bgcolor: 'background.default', button: { scrollMarginBottom: -96 } };

function Navigator({ questions, current, onPick }: Pick<Props, 'questions' | 'current' | 'onPick'>): ReactNode {
  const { t } = useLocale();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // `scrollIntoView` would move the page as well.
    const [list, cell] = [box.current, box.current?.querySelector<HTMLElement>('[aria-current=step]')];
    if (!list || !cell) return;
    const lowest = cell.offsetTop + 2 * cell.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), cell.offsetTop - cell.offsetHeight);
  }, [current.id]);
  return (
    <>
      <Box ref={box} sx={{ position: 'relative', overflowY: 'auto', m: -0.5, p: 0.5 }}>
        <QuestionGrid label={t(text.questions)} questions={questions} currentId={current.id} onPick={onPick} />
      </Box>
      <GridLegend questions={questions} />
    </>
  );
}

function Steps({ questions, current, isNarrow, isLocked, sheet, onPick }: Props): ReactNode {
  const { t } = useLocale();
  const index = questions.indexOf(current);
  const [previous, next] = [questions[index - 1], questions[index + 1]];
  const place = t(text.place, { number: current.number, last: questions.at(-1)?.number ?? 0 });
  return (
    <Paper sx={{ p: 1 }}>
      {/* Next comes first for the keyboard, since it is what follows an answer. */}
      <Stack
        direction="row-reverse"
        spacing={1}
        sx={{ justifyContent: 'space-between', button: { px: { xs: 1.25, md: 3 } } }}
      >
        <Button
          variant="contained"
          endIcon={<ChevronRight size={18} className={MIRRORED} />}
          disabled={!next && isLocked}
          onClick={() => (next ? onPick(next.id) : sheet.open('review'))}
        >
          {t(next ? text.next : text.review)}
        </Button>
        {isNarrow && (
          <Button
            aria-label={`${t(text.questions)}: ${place}`}
            aria-haspopup="dialog"
            startIcon={<LayoutGrid size={18} />}
            onClick={() => sheet.open('questions')}
            sx={{ flex: 1, whiteSpace: 'nowrap' }}
          >
            {place}
          </Button>
        )}
        <Button
          variant="outlined"
          startIcon={<ChevronLeft size={18} className={MIRRORED} />}
          disabled={!previous}
          onClick={() => previous && onPick(previous.id)}
        >
          {t(text.previous)}
        </Button>
      </Stack>
    </Paper>
  );
}

/** One question at a time. It fills the screen, so that the buttons stay where they are from one to the next. */
export function QuestionPager(props: Props): ReactNode {
  const { current, isNarrow, sheet, bar, notices, children } = props;
  const { t } = useLocale();
  const { passage, format } = current;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A phone has no room for the site's header as well.
    if (isNarrow) frame.current?.scrollIntoView();
  }, [isNarrow]);
  return (
    <Stack ref={frame} direction="row" spacing={2} className={SCROLLS_WITH_QUESTION} sx={{ alignItems: 'start' }}>
      <Stack spacing={1.5} sx={{ flex: 1, minWidth: 0, minHeight: '100dvh' }}>
        <Box sx={{ ...PINNED, top: 0, pt: 1 }}>
          <Paper sx={{ p: 1 }}>{bar}</Paper>
        </Box>
        {notices}
        <Box
          sx={{
            display: 'grid',
            gap: 1.5,
            alignItems: 'start',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: `repeat(${passage ? 2 : 1}, minmax(0, 1fr))` },
            // What takes the focus must not be left under the clock.
            '*': { scrollMarginTop: 88 },
          }}
        >
          {passage && (
            // It keeps its scroll through the questions that share it.
            <QuestionPassage key={passage} format={format} maxHeight={{ xs: '28dvh', lg: 'calc(100dvh - 230px)' }}>
              {passage}
            </QuestionPassage>
          )}
          {children}
        </Box>
        <Box sx={{ ...PINNED, bottom: 0, mt: 'auto', pb: 1 }}>
          <Steps {...props} />
        </Box>
      </Stack>
      {isNarrow ? (
        sheet.shown === 'questions' && (
          <Drawer
            open
            anchor="bottom"
            onClose={sheet.close}
            slotProps={{ paper: { role: 'dialog', 'aria-modal': true, 'aria-label': t(text.questions) } }}
          >
            <Stack spacing={1.5} sx={{ p: 2, mx: 'auto', width: 'min(100%, 368px)', maxHeight: '80dvh' }}>
              <Typography variant="h2">{t(text.questions)}</Typography>
              <Navigator {...props} />
              <Button variant="outlined" onClick={sheet.close} sx={{ flexShrink: 0 }}>
                {t(words.close)}
              </Button>
            </Stack>
          </Drawer>
        )
      ) : (
        <Paper
          component="nav"
          aria-label={t(text.questions)}
          sx={{ position: 'sticky', top: 8, mt: 1, flex: '0 0 320px' }}
        >
          <Stack spacing={1.5} sx={{ p: 2, maxHeight: 'calc(100dvh - 18px)' }}>
            <Navigator {...props} />
          </Stack>
        </Paper>
      )}
    </Stack>
  );
}
