import {
  useListContentReportsQuery,
  useResolveContentReportMutation,
  type ContentReportResponse,
  type ListedContentReportResponse,
} from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { reportReasonNames } from '@mirqat/courses';
import { DATE_SORTS, fullName, isRemovable, REPORT_STATUSES, type ReportOutcome } from '@mirqat/domain';
import {
  ConfirmDialog,
  EmptyState,
  FilterChips,
  isolate,
  LIST_PAGE_SIZE,
  ListFilters,
  optionsFrom,
  PageHeading,
  Pager,
  PANEL_PADDING,
  QueryView,
  SearchBox,
  SortSelect,
  StatusChip,
  TextLink,
  useExistingPage,
  useLocale,
  UserParagraphs,
  UserText,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { statusNames, subjectNames, text } from './text';

function Decision({ report: { id, subject } }: { report: ContentReportResponse }): ReactNode {
  const { t } = useLocale();
  const noticeText = useNoticeText();
  const toasts = useToasts();
  const [resolveReport, { isLoading }] = useResolveContentReportMutation();
  const [isAsking, setIsAsking] = useState(false);

  async function resolve(outcome: ReportOutcome): Promise<void> {
    await resolveReport({ id, resolveReportRequest: { outcome } }).unwrap();
    toasts.success(t(text.resolved));
  }

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      {isRemovable(subject) && (
        <Button variant="outlined" color="error" disabled={isLoading} onClick={() => setIsAsking(true)}>
          {t(text.remove)}
        </Button>
      )}
      <Button variant="outlined" disabled={isLoading} onClick={() => void resolve('handled').catch(toasts.failure)}>
        {t(text.handle)}
      </Button>
      <Button disabled={isLoading} onClick={() => void resolve('dismissed').catch(toasts.failure)}>
        {t(text.dismiss)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(text.remove)}
          consequence={noticeText(text.removeHint, text.removeHintUntold)}
          confirmLabel={t(text.remove)}
          isDestructive
          onConfirm={() => resolve('removed')}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Stack>
  );
}

function ReportCard({ report }: { report: ListedContentReportResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { subject, reason, status, course, author, excerpt, reporter, details, createdAt } = report;
  return (
    <Paper
      component="article"
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: PANEL_PADDING }}
    >
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography
            variant="h3"
            component="h2"
          >{`${t(subjectNames[subject])}: ${t(reportReasonNames[reason])}`}</Typography>
          {course && (
            <TextLink variant="body2" to={`/admin/courses/${course.id}`}>
              <UserText>{pick(course.titleAr, course.title)}</UserText>
            </TextLink>
          )}
        </Box>
        <StatusChip tone={status === 'open' ? 'warning' : 'neutral'}>{t(statusNames[status])}</StatusChip>
      </Stack>
      <Box sx={{ px: 2, py: 1.5, borderRadius: 1, bgcolor: 'wash.neutral' }}>
        {author && (
          <Typography variant="body2" component="div" color="textSecondary">
            {t(text.author, { name: isolate(fullName(author)) })}
          </Typography>
        )}
        <UserParagraphs>{excerpt || t(text.noText)}</UserParagraphs>
        {report.pictureUrls.map((url) => (
          <Box
            key={url}
            component="img"
            src={url}
            alt={t(text.picture)}
            loading="lazy"
            sx={{ display: 'block', maxWidth: '100%', maxHeight: 360, mt: 1, borderRadius: 0.5 }}
          />
        ))}
      </Box>
      <div>
        <Typography variant="body2" component="div" color="textSecondary">
          {t(text.reporter, { name: isolate(fullName(reporter)), date: format.date(createdAt) })}
        </Typography>
        {details && <UserParagraphs>{details}</UserParagraphs>}
      </div>
      {status === 'open' && <Decision report={report} />}
    </Paper>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const reports = useListContentReportsQuery({
    status: url.choice('status', REPORT_STATUSES),
    q: url.text('q'),
    sort: url.choice('sort', DATE_SORTS),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  useExistingPage(reports, LIST_PAGE_SIZE);
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading title={t(text.title)} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <SortSelect sorts={DATE_SORTS} />
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(statusNames, t)} />
      </ListFilters>
      <QueryView query={reports} empty={<EmptyState title={t(text.none)} />}>
        {({ items, total }) => (
          <Stack spacing={2}>
            {items.map((report) => (
              <ReportCard key={report.id} report={report} />
            ))}
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </Stack>
        )}
      </QueryView>
    </Box>
  );
}
