import {
  useGetSystemStatusQuery,
  useListFailedJobsQuery,
  useRetryFailedJobMutation,
  type FailedJobResponse,
  type SystemStatusResponse,
} from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import {
  DataTable,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListPanel,
  Ltr,
  NO_VALUE,
  PageHeading,
  Panel,
  QueryView,
  StatusChip,
  useLocale,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { jobNames, text } from './text';

interface Service {
  /** The variable that configures it. */
  id: string;
  name: Phrase;
  state: 'ready' | 'missing' | 'testMode';
  effect: Phrase;
}

const GATEWAY_STATES = { sandbox: 'missing', moyasar_test: 'testMode', moyasar_live: 'ready' } as const;

function servicesOf(status: SystemStatusResponse): Service[] {
  const { database, gateway, hasSmtp, hasSms, hasFfmpeg, hasPandoc, hasJanus, hasTurn } = status;
  const optional = (
    id: string,
    name: 'smtp' | 'sms' | 'ffmpeg' | 'pandoc' | 'janus' | 'turn',
    isOn: boolean,
  ): Service => ({
    id,
    name: text[name],
    state: isOn ? 'ready' : 'missing',
    effect: text[`${name}${isOn ? 'On' : 'Off'}`],
  });
  return [
    {
      id: 'DATABASE_URL',
      name: text.database,
      state: database === 'postgres' ? 'ready' : 'missing',
      effect: text[database],
    },
    { id: 'PAYMENT_GATEWAY', name: text.gateway, state: GATEWAY_STATES[gateway], effect: text[gateway] },
    optional('SMTP_URL', 'smtp', hasSmtp),
    optional('TAQNYAT_TOKEN', 'sms', hasSms),
    optional('FFMPEG_PATH', 'ffmpeg', hasFfmpeg),
    optional('PANDOC_PATH', 'pandoc', hasPandoc),
    optional('JANUS_URL', 'janus', hasJanus),
    optional('TURN_URLS', 'turn', hasTurn),
  ];
}

function RetryButton({ id }: Pick<FailedJobResponse, 'id'>): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [retryJob, { isLoading }] = useRetryFailedJobMutation();
  async function retry(): Promise<void> {
    const { error } = await retryJob({ jobId: id });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.retried));
  }
  return (
    <Button size="small" variant="outlined" loading={isLoading} onClick={() => void retry()}>
      {t(words.retry)}
    </Button>
  );
}

function FailedJobs(): ReactNode {
  const { t, format } = useLocale();
  const jobs = useListFailedJobsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const nameOf = ({ name }: FailedJobResponse): ReactNode => {
    const known = jobNames[name];
    return <strong>{known ? t(known) : <Ltr>{name}</Ltr>}</strong>;
  };
  return (
    <ListPanel
      label={t(text.failedJobs)}
      heading={{}}
      query={jobs}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.noFailedJobs)} description={t(text.failedJobsIntro)} />}
      columns={[
        { header: t(text.job), cell: nameOf },
        {
          header: t(text.error),
          cell: ({ error }) => <Box sx={{ overflowWrap: 'anywhere' }}>{error ? <Ltr>{error}</Ltr> : NO_VALUE}</Box>,
        },
        { header: t(text.attempts), cell: ({ attempts }) => format.number(attempts) },
        { header: t(text.failedAt), cell: ({ failedAt }) => format.dateTime(failedAt) },
        { header: t(text.actions), cell: ({ id }) => <RetryButton id={id} />, isActions: true },
      ]}
    />
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const outbox = (
    <LinkButton to="/admin/mail" variant="outlined">
      {t(text.outbox)}
    </LinkButton>
  );
  const intro = (
    <Typography variant="body2" color="textSecondary">
      {t(text.servicesIntro)}
    </Typography>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={outbox} />
      <Stack spacing={3}>
        <Panel title={t(text.services)} action={intro} isFlush>
          <QueryView query={useGetSystemStatusQuery()}>
            {(status) => (
              <DataTable
                label={t(text.services)}
                rows={servicesOf(status)}
                columns={[
                  { header: t(text.service), cell: ({ name }) => <strong>{t(name)}</strong> },
                  {
                    header: t(text.status),
                    cell: ({ state }) => (
                      <StatusChip tone={state === 'ready' ? 'success' : 'warning'}>{t(text[state])}</StatusChip>
                    ),
                  },
                  { header: t(text.meaning), cell: ({ effect }) => t(effect) },
                  { header: t(text.variable), cell: ({ id }) => <Ltr>{id}</Ltr> },
                ]}
              />
            )}
          </QueryView>
        </Panel>
        <FailedJobs />
      </Stack>
    </>
  );
}
