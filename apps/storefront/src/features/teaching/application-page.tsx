import { useGetMyApplicationQuery, type ApplicationResponse } from '@mirqat/api-client';
import { useCurrentUser, useSite, type ServerPage } from '@mirqat/app-shell';
import {
  EmptyState,
  IconTile,
  PageHeading,
  Panel,
  QueryView,
  useLocale,
  UserParagraphs,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import { CalendarDays, ShieldCheck, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApplicationForm } from './application-form';
import { Steps } from './steps';
import { text } from './text';

const BENEFITS = [
  { icon: Wallet, title: text.share, detail: text.shareDetail },
  { icon: CalendarDays, title: text.trial, detail: text.trialDetail },
  { icon: ShieldCheck, title: text.protection, detail: text.protectionDetail },
];

export const handle: ServerPage = {
  preload: ({ t }) =>
    Promise.resolve({ title: t(text.title), description: t(text.intro), canonicalPath: '/teacher-application' }),
};

function Benefits(): ReactNode {
  const { t, format } = useLocale();
  const share = format.percent(useSite().teacherSharePercent);
  return (
    <Panel title={t(text.benefits)}>
      <Stack spacing={2.5}>
        {BENEFITS.map(({ icon, title, detail }) => (
          <Stack key={title.key} direction="row" spacing={2}>
            <IconTile icon={icon} />
            <div>
              <Typography variant="subtitle1">{t(title, { share })}</Typography>
              <Typography variant="body2" color="textSecondary">
                {t(detail)}
              </Typography>
            </div>
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}

function Application({ latest }: { latest: ApplicationResponse | null }): ReactNode {
  const { t } = useLocale();
  const { teacherUrl } = useSite();
  if (latest?.status === 'pending')
    return (
      <Panel>
        <EmptyState title={t(text.pending)} description={t(text.pendingDetail)} />
      </Panel>
    );
  if (latest?.status === 'approved') {
    const portal = (
      <Button href={`${teacherUrl}/teacher/dashboard`} variant="contained" color="secondary" size="large">
        {t(text.openPortal)}
      </Button>
    );
    return (
      <Panel>
        <EmptyState title={t(text.approved)} description={t(text.approvedDetail)} action={portal} />
      </Panel>
    );
  }
  return (
    <>
      {latest && (
        <Alert severity="warning">
          <AlertTitle>{t(text.rejected)}</AlertTitle>
          {latest.rejectionReason && <UserParagraphs>{latest.rejectionReason}</UserParagraphs>}
        </Alert>
      )}
      <Panel title={t(text.formTitle)}>
        <ApplicationForm earlier={latest} />
      </Panel>
    </>
  );
}

function OwnApplication(): ReactNode {
  return <QueryView query={useGetMyApplicationQuery()}>{(latest) => <Application latest={latest} />}</QueryView>;
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <WithSidebar
        sidebar={
          <>
            <Benefits />
            <Steps />
          </>
        }
      >
        <QueryView query={useCurrentUser().query}>
          {(user) => {
            if (user?.role === 'admin')
              return (
                <Panel>
                  <EmptyState
                    title={t(text.adminAccount)}
                    description={t(text.adminHint)}
                    action={
                      user.consoleUrl && (
                        <Button variant="contained" href={`${user.consoleUrl}/admin/users?add=teacher`}>
                          {t(text.addTeacher)}
                        </Button>
                      )
                    }
                  />
                </Panel>
              );
            return user ? <OwnApplication /> : <Application latest={null} />;
          }}
        </QueryView>
      </WithSidebar>
    </>
  );
}
