import type { CriterionResponse, SubmissionResponse } from '@mirqat/api-client';
import { fullName } from '@mirqat/domain';
import { isolate, StatusChip, useLocale, UserParagraphs, UserText, type Tone } from '@mirqat/ui-rtl';
import { Box, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { LabelledText } from '../quiz';
import { PreparedSound } from '../sound';
import { CommentedRecording } from './commented-recording';
import { statusText, text } from './text';
import { WorkFile } from './work-file';

const TONES = {
  waiting: 'warning',
  passed: 'success',
  failed: 'error',
  returned: 'warning',
  replaced: 'neutral',
} satisfies Record<string, Tone>;

type Standing = Pick<SubmissionResponse, 'status' | 'passed' | 'isLate' | 'earnedPoints'>;

export function SubmissionChips({ submission, total }: { submission: Standing; total?: number }): ReactNode {
  const { t, format } = useLocale();
  const { status, passed, isLate, earnedPoints } = submission;
  const shown = status === 'marked' ? (passed ? 'passed' : 'failed') : status;
  return (
    <Stack component="span" direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      {total !== undefined && earnedPoints !== null && (
        <Typography component="span" variant="subtitle1">
          {t(text.outOf, { earned: format.points(earnedPoints), total: format.points(total) })}
        </Typography>
      )}
      <StatusChip tone={TONES[shown]}>{t(statusText[shown])}</StatusChip>
      {isLate && <StatusChip tone="error">{t(statusText.late)}</StatusChip>}
    </Stack>
  );
}

/** The criteria, with what was earned in each once it is marked by them. */
export function Rubric({ rubric, earned = [] }: { rubric: CriterionResponse[]; earned?: number[] }): ReactNode {
  const { t, format } = useLocale();
  return (
    <Stack divider={<Divider />} spacing={1}>
      {rubric.map(({ title, description, points }, index) => {
        const [mark, total] = [earned[index], format.points(points)];
        return (
          <Stack key={index} direction="row" spacing={2} sx={{ justifyContent: 'space-between' }}>
            <Box sx={{ minWidth: 0 }}>
              <UserText>{title}</UserText>
              {description && (
                <Typography variant="body2" color="textSecondary">
                  <UserText>{description}</UserText>
                </Typography>
              )}
            </Box>
            <Typography sx={{ flexShrink: 0, fontWeight: 500 }}>
              {mark === undefined ? total : t(text.outOf, { earned: format.points(mark), total })}
            </Typography>
          </Stack>
        );
      })}
    </Stack>
  );
}

/** What the teacher said of the work as a whole. */
export function MarkingSummary({ submission }: { submission: SubmissionResponse }): ReactNode {
  const { t, format } = useLocale();
  const { scale, points, earnedPoints, criteria, feedback, voice, marker, markedAt } = submission;
  if (!markedAt) return null;
  return (
    <Stack spacing={1.5}>
      {points !== null && points !== earnedPoints && (
        <Typography variant="body2" color="textSecondary">
          {t(text.beforePenalty, { percent: format.percent(scale.latePenalty), points: format.points(points) })}
        </Typography>
      )}
      {criteria.length > 0 && <Rubric rubric={scale.rubric} earned={criteria} />}
      {feedback && <LabelledText label={t(text.feedback)}>{feedback}</LabelledText>}
      {voice?.sound && (
        <div>
          <Typography variant="body2" color="textSecondary" gutterBottom>
            {t(text.spokenFeedback)}
          </Typography>
          <PreparedSound sound={voice.sound} title={t(text.spokenFeedback)} />
        </div>
      )}
      {marker && (
        <Typography variant="body2" color="textSecondary">
          {t(text.markedBy, { name: isolate(fullName(marker)), date: format.dateTime(markedAt) })}
        </Typography>
      )}
    </Stack>
  );
}

/** One hand-in under its marking. */
export function SubmissionView({ submission }: { submission: SubmissionResponse }): ReactNode {
  const { files, comments } = submission;
  return (
    <Stack spacing={2}>
      <MarkingSummary submission={submission} />
      {submission.markedAt && <Divider />}
      {submission.text && <UserParagraphs>{submission.text}</UserParagraphs>}
      {files.map((file) => {
        const own = comments.filter((comment) => comment.file === file.code);
        const player = file.sound && <CommentedRecording sound={file.sound} title={file.name} comments={own} />;
        return <WorkFile key={file.code} file={file} player={player} />;
      })}
    </Stack>
  );
}
