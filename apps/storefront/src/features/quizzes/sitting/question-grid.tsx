import type { AttemptQuestionResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { useLocale } from '@mirqat/ui-rtl';
import { Box, ButtonBase, Stack, Typography, useTheme } from '@mui/material';
import { Flag } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { progressOf } from './progress';
import { text } from './text';

const COLUMNS = 6;

/** They differ in fill and outline, and not only in colour. */
const LOOKS = {
  answered: { border: 1, borderColor: 'primary.main', bgcolor: 'primary.main', color: 'primary.contrastText' },
  unfinished: { border: 1, borderBottomWidth: 6, borderColor: 'primary.main', bgcolor: 'brand.tint' },
  unanswered: { border: '1px dashed', borderColor: 'brand.outline' },
};

const CURRENT = { borderRadius: '50%', fontWeight: 700, textDecoration: 'underline', textUnderlineOffset: 4 };
const FLAG = { display: 'flex', p: 0.25, borderRadius: '50%', bgcolor: 'background.paper', color: 'warning.main' };

interface Props {
  label: string;
  questions: AttemptQuestionResponse[];
  currentId?: number;
  onPick: (questionId: number) => void;
}

/** Questions by their numbers. It is one stop for Tab, and the arrow keys move inside it. */
export function QuestionGrid({ label, questions, currentId, onPick }: Props): ReactNode {
  const { t, format } = useLocale();
  const forward = useTheme().direction === 'rtl' ? -1 : 1;

  function moveFocus(event: KeyboardEvent<HTMLElement>, from: number): void {
    const targets: Partial<Record<string, number>> = {
      ArrowRight: from + forward,
      ArrowLeft: from - forward,
      ArrowDown: from + COLUMNS,
      ArrowUp: from - COLUMNS,
      Home: 0,
      End: questions.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('button')[target]?.focus();
  }

  return (
    <Box
      role="toolbar"
      aria-label={label}
      sx={{ display: 'grid', gap: 0.5, gridTemplateColumns: `repeat(${COLUMNS}, minmax(0, 52px))` }}
    >
      {questions.map((question, index) => {
        const { id, number, isFlagged } = question;
        const progress = progressOf(question);
        const facts = [t(quizWords.questionNumber, { number }), t(text[progress]), isFlagged && t(text.flagged)];
        return (
          <ButtonBase
            key={id}
            disableRipple
            aria-label={facts.filter(Boolean).join(t(text.separator))}
            aria-current={id === currentId && 'step'}
            tabIndex={id === (currentId ?? questions[0]?.id) ? 0 : -1}
            onClick={() => onPick(id)}
            onKeyDown={(event) => moveFocus(event, index)}
            sx={{
              height: 44,
              borderRadius: 0.5,
              font: 'inherit',
              ...LOOKS[progress],
              ...(id === currentId && CURRENT),
            }}
          >
            {format.number(number)}
            {isFlagged && (
              <Box component="span" sx={{ ...FLAG, position: 'absolute', top: -3, right: -3 }}>
                <Flag size={13} fill="currentColor" />
              </Box>
            )}
          </ButtonBase>
        );
      })}
    </Box>
  );
}

export function GridLegend({ questions }: Pick<Props, 'questions'>): ReactNode {
  const { t } = useLocale();
  const swatch = (look: object): ReactNode => <Box component="span" sx={{ width: 14, height: 14, ...look }} />;
  const hasUnfinished = questions.some((question) => progressOf(question) === 'unfinished');
  const entries = [
    { name: text.answered, mark: swatch(LOOKS.answered) },
    { name: text.unanswered, mark: swatch(LOOKS.unanswered) },
    ...(hasUnfinished ? [{ name: text.unfinished, mark: swatch(LOOKS.unfinished) }] : []),
    {
      name: text.flagged,
      mark: (
        <Box component="span" sx={FLAG}>
          <Flag size={13} fill="currentColor" />
        </Box>
      ),
    },
    { name: text.current, mark: swatch({ border: 2, borderRadius: '50%' }) },
  ];
  return (
    <Stack aria-hidden direction="row" sx={{ flexWrap: 'wrap', columnGap: 1.5 }}>
      {entries.map(({ name, mark }) => (
        <Typography
          key={t(name)}
          variant="body2"
          color="textSecondary"
          sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}
        >
          {mark}
          {t(name)}
        </Typography>
      ))}
    </Stack>
  );
}
