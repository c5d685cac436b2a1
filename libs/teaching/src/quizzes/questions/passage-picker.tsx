import { useListBankPassagesQuery } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { EmptyState, Markdown, QueryView, useLocale, words } from '@mirqat/ui-rtl';
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, OutlinedInput, Stack } from '@mui/material';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { shortName } from './short-name';
import { text } from './text';

const SHOWN = 10;

/** The beginning of a passage, with its figures small. */
export function PassageOpening({ children }: { children: string }): ReactNode {
  return (
    <Box inert sx={{ maxHeight: 112, overflow: 'hidden', '& img': { maxHeight: 104, width: 'auto' } }}>
      <Markdown>{children}</Markdown>
    </Box>
  );
}

interface Props {
  courseId: number;
  onPick: (passage: string) => void;
  onClose: () => void;
}

export function PassagePicker({ courseId, onPick, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [typed, setTyped] = useState('');
  const passages = useListBankPassagesQuery({ courseId, q: useDeferredValue(typed), limit: SHOWN });
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.pickPassage)}</DialogTitle>
      <DialogContent>
        <OutlinedInput
          type="search"
          fullWidth
          value={typed}
          placeholder={t(text.searchPassages)}
          inputProps={{ 'aria-label': t(text.searchPassages), maxLength: 200 }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <QueryView query={passages} empty={<EmptyState title={t(text.noPassages)} />}>
          {({ items, total }) => (
            <Stack spacing={1} sx={{ mt: 2, color: 'text.secondary' }}>
              {items.map(({ passageKey, passage, questionCount }) => (
                <Box key={passageKey} sx={{ p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1 }}>
                  <PassageOpening>{passage}</PassageOpening>
                  <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
                    {t(quizWords.questions, { count: questionCount })}
                    <Button
                      aria-label={`${t(text.choose)}: ${shortName(passage, 'markdown', t)}`}
                      onClick={() => onPick(passage)}
                    >
                      {t(text.choose)}
                    </Button>
                  </Stack>
                </Box>
              ))}
              {total > items.length && <p>{t(text.morePassages)}</p>}
            </Stack>
          )}
        </QueryView>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
