import type { SubmissionResponse } from '@mirqat/api-client';
import { Panel, Rows, useLocale } from '@mirqat/ui-rtl';
import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SubmissionChips, SubmissionView } from './submission-view';
import { text } from './text';

function FoldedSubmission({ submission }: { submission: SubmissionResponse }): ReactNode {
  const { t, format } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <li>
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        sx={{ width: 1, minHeight: 44, gap: 1, font: 'inherit', textAlign: 'start' }}
      >
        <Stack
          component="span"
          direction="row"
          sx={{ flex: 1, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}
        >
          <Typography component="span">
            {t(text.submittedAt, { date: format.dateTime(submission.submittedAt) })}
          </Typography>
          <SubmissionChips submission={submission} total={submission.scale.points} />
        </Stack>
        {isOpen ? <ChevronUp size={20} /> : <ChevronDown size={20} />}
      </ButtonBase>
      {isOpen && (
        <Box sx={{ mt: 2 }}>
          <SubmissionView submission={submission} />
        </Box>
      )}
    </li>
  );
}

export function EarlierSubmissions({
  submissions,
  title,
}: {
  submissions: SubmissionResponse[];
  title: string;
}): ReactNode {
  if (submissions.length === 0) return null;
  return (
    <Panel title={title} isFlush>
      <Rows>
        {submissions.map((submission) => (
          <FoldedSubmission key={submission.id} submission={submission} />
        ))}
      </Rows>
    </Panel>
  );
}
