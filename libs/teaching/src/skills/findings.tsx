import { useListQuestionFindingsQuery, type QuestionFindingResponse } from '@mirqat/api-client';
import { practiceWords, QuestionText, quizWords } from '@mirqat/classroom';
import { useAssistsIn } from '@mirqat/courses';
import { FINDINGS, MIN_JUDGED_ANSWERS, type Finding } from '@mirqat/domain';
import {
  counts,
  EmptyState,
  FilterChips,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  OPENS_DIALOG,
  Pager,
  PANEL_PADDING,
  QueryView,
  RichText,
  StatusChip,
  useExistingPage,
  useLocale,
  UserText,
  useUrlState,
  type Tone,
} from '@mirqat/ui-rtl';
import { Box, LinearProgress, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { findingNames, text } from './text';

const TONES: Record<Finding, Tone> = { miskeyed: 'error', too_hard: 'warning', too_easy: 'neutral' };

function Spread({ question }: { question: QuestionFindingResponse }): ReactNode {
  const { t } = useLocale();
  const { type, answers, answerCount } = question;
  const format = type === 'numeric' || type === 'short_answer' ? 'plain' : question.format;
  const inWords = (answer: string): string =>
    type === 'true_false' ? t(answer === '1' ? quizWords.true : quizWords.false) : answer;
  return (
    <Stack component="ul" aria-label={t(text.spread)} spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {answers.map(({ answer, isKey, count, strongCount }) => (
        <li key={`${answer}${isKey}`}>
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, mb: 0.5 }}>
            <Box sx={{ minWidth: 0 }}>
              <RichText format={format}>{inWords(answer)}</RichText>
            </Box>
            {isKey && <StatusChip tone="success">{t(text.key)}</StatusChip>}
            <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
              {t(text.chosenBy, { all: t(counts.students, { count }), strong: strongCount })}
            </Typography>
          </Stack>
          <LinearProgress
            aria-hidden
            variant="determinate"
            value={(100 * count) / answerCount}
            color={isKey ? 'success' : 'inherit'}
            sx={{ color: 'brand.outline', bgcolor: 'wash.neutral', '&::before': { display: 'none' } }}
          />
        </li>
      ))}
    </Stack>
  );
}

function FindingCard({ question, mayEdit }: { question: QuestionFindingResponse; mayEdit: boolean }): ReactNode {
  const { t, format } = useLocale();
  const { id, finding, skill, score, answerCount, strongCount } = question;
  const answers = t(practiceWords.answers, { count: answerCount });
  return (
    <Paper
      component="article"
      sx={{
        display: 'grid',
        gap: { xs: 2, md: 4 },
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
        p: PANEL_PADDING,
      }}
    >
      <Stack spacing={1.5}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <StatusChip tone={TONES[finding]}>{t(findingNames[finding])}</StatusChip>
          {skill && (
            <Typography variant="body2" color="textSecondary">
              <UserText>{skill}</UserText>
            </Typography>
          )}
        </Stack>
        <QuestionText format={question.format}>{question.question}</QuestionText>
        <Typography variant="body2" color="textSecondary">
          {t(text.evidence, { score: format.percent(score), answers })}.{' '}
          {finding === 'miskeyed' && t(text.miskeyedHint, { strong: strongCount })}
        </Typography>
        {mayEdit && (
          <LinkButton
            to={`/teacher/bank?edit=${id}`}
            state={OPENS_DIALOG}
            variant="outlined"
            size="small"
            sx={{ alignSelf: 'start' }}
          >
            {t(text.edit)}
          </LinkButton>
        )}
      </Stack>
      <Spread question={question} />
    </Paper>
  );
}

export function Findings({ courseId }: { courseId: number }): ReactNode {
  const mayEdit = !useAssistsIn(courseId);
  const { t } = useLocale();
  const url = useUrlState();
  const finding = url.choice('finding', FINDINGS);
  const findings = useListQuestionFindingsQuery({ id: courseId, finding, page: url.page, limit: LIST_PAGE_SIZE });
  useExistingPage(findings, LIST_PAGE_SIZE);
  return (
    <>
      <ListFilters>
        <FilterChips
          label={t(text.finding)}
          name="finding"
          options={FINDINGS.map((value) => ({ value, label: t(findingNames[value]) }))}
        />
        <Typography variant="body2" color="textSecondary">
          {t(text.method, { needed: MIN_JUDGED_ANSWERS })}
        </Typography>
      </ListFilters>
      <QueryView query={findings} empty={<EmptyState title={t(text.noFindings)} />}>
        {({ items, total }) => (
          <Stack spacing={2}>
            {items.map((question) => (
              <FindingCard mayEdit={mayEdit} key={question.id} question={question} />
            ))}
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </Stack>
        )}
      </QueryView>
    </>
  );
}
