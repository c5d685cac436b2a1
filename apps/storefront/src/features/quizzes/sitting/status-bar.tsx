import type { AttemptQuestionResponse, AttemptResponse } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Outboxes } from '../outbox/use-outboxes';
import { Countdown } from './countdown';
import { progressOf } from './progress';
import { text } from './text';

interface Props {
  attempt: AttemptResponse;
  questions: AttemptQuestionResponse[];
  outboxes: Outboxes;
  endsAt: number;
  isTimeUp: boolean;
  /** The attempt could not be read once its time was up. */
  isUnreachable: boolean;
  onEnd: () => void;
  onHandIn: () => void;
}

const TIME_UP = {
  attempt: { online: text.timeUp, offline: text.timeUpOffline },
  section: { online: text.sectionUp, offline: text.sectionUpOffline },
};

/** The clock, whether the answers are safe, and the way to hand in. */
export function StatusBar(props: Props): ReactNode {
  const { attempt, questions, outboxes, endsAt, isTimeUp, isUnreachable, onEnd, onHandIn } = props;
  const { t } = useLocale();
  const { status, refusals } = outboxes.answers;
  const isOffline = status === 'offline' || outboxes.flags.status === 'offline';
  const isAnyRefused = questions.some(({ id }) => refusals[id]);
  const { sections, section } = attempt;
  const isLast = section >= sections.length - 1;
  const timeUp = TIME_UP[isLast ? 'attempt' : 'section'][isOffline || isUnreachable ? 'offline' : 'online'];
  const answered = questions.filter((question) => progressOf(question) !== 'unanswered').length;
  const isAllAnswered = answered === questions.length;
  const title = sections[section]?.title;
  return (
    <Stack spacing={1}>
      {(isTimeUp || isOffline) && <Alert severity="warning">{t(isTimeUp ? timeUp : text.offline)}</Alert>}
      {title !== undefined && (
        <Typography variant="body2" noWrap sx={{ px: 0.5, mb: -0.5, fontWeight: 700 }}>
          {t(text.section, { number: section + 1, total: sections.length, title: isolate(title) })}
        </Typography>
      )}
      <Stack direction="row" spacing={{ xs: 1, sm: 1.5 }} sx={{ alignItems: 'center' }}>
        <Countdown
          endsAt={endsAt}
          label={t(title === undefined ? text.timeLeft : text.sectionTimeLeft)}
          onEnd={onEnd}
        />
        <Box sx={{ flex: 1, minWidth: 0, '& p': { lineHeight: 1.4 } }}>
          <Typography variant="body2" sx={{ fontWeight: 500 }}>
            {t(text.answeredOf, { answered, total: questions.length })}
          </Typography>
          {((status === 'saved' && !isAnyRefused) || status === 'saving') && (
            <Typography variant="body2" color="textSecondary">
              {t(text[status])}
            </Typography>
          )}
        </Box>
        <Button
          // Amber marks what to press next, which this is not while questions are left.
          variant={isAllAnswered ? 'contained' : 'outlined'}
          color={isAllAnswered ? 'secondary' : 'primary'}
          disabled={isTimeUp}
          onClick={onHandIn}
          sx={{ px: { xs: 1.25, sm: 2 } }}
        >
          {t(isLast ? text.submit : text.endSection)}
        </Button>
      </Stack>
    </Stack>
  );
}
