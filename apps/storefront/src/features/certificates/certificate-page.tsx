import { api, useGetCertificateQuery, useListMyCertificatesQuery, type CertificateResponse } from '@mirqat/api-client';
import { useCurrentUser, type ServerPage } from '@mirqat/app-shell';
import { groupedCode, type Phrase } from '@mirqat/domain';
import {
  asFailure,
  BrandSurface,
  FactList,
  isolate,
  Ltr,
  PageHeading,
  Panel,
  PANEL_PADDING,
  QueryView,
  TextLink,
  useDocumentTitle,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Alert, Box, Paper, Stack, Typography } from '@mui/material';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { certificatePath, HolderActions, SharingButtons } from './certificate-actions';
import { CodeForm } from './code-form';
import { checkText, text } from './text';

const REFUSALS: Partial<Record<number, Phrase>> = { 404: text.missing, 410: text.revoked, 429: checkText.title };

export const handle: ServerPage = {
  async preload({ dispatch, params, t, pick }) {
    const code = encodeURIComponent(params.code ?? '');
    const { data, error } = await dispatch(api.endpoints.getCertificate.initiate({ code }));
    if (data) {
      const title = t(text.summary, { holder: data.holderName, course: pick(data.course.titleAr, data.course.title) });
      return { title, canonicalPath: certificatePath(data.code) };
    }
    const status = asFailure(error)?.statusCode ?? 0;
    const refusal = REFUSALS[status];
    if (!refusal) throw new Error('The API did not give the certificate', { cause: error });
    return { status, title: t(refusal) };
  },
};

function Facts({ certificate }: { certificate: CertificateResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { code, teacherName, hours, accreditation, intakeStartsOn, intakeEndsOn, issuedOn } = certificate;
  const accreditor = accreditation && pick(accreditation.accreditorAr, accreditation.accreditor);
  return (
    <FactList
      facts={[
        { label: t(text.teacher), value: teacherName && <UserText>{teacherName}</UserText> },
        { label: t(text.hours), value: hours && format.number(hours) },
        { label: t(text.start), value: intakeStartsOn && format.day(intakeStartsOn) },
        { label: t(text.end), value: intakeEndsOn && format.day(intakeEndsOn) },
        { label: t(text.date), value: format.day(issuedOn) },
        { label: t(text.accreditor), value: accreditor && <UserText>{accreditor}</UserText> },
        { label: t(text.accreditationNumber), value: accreditation && <bdi>{accreditation.number}</bdi> },
        { label: t(text.code), value: <Ltr>{groupedCode(code)}</Ltr> },
      ]}
    />
  );
}

function NameHistory({
  certificate: { nameReplacedAt, formerNames },
}: {
  certificate: CertificateResponse;
}): ReactNode {
  const { t, format } = useLocale();
  if (!nameReplacedAt && formerNames.length === 0) return null;
  return (
    <Alert severity="info" role="note">
      {nameReplacedAt && <div>{t(text.replacedName, { date: format.date(nameReplacedAt) })}</div>}
      {formerNames.map(({ name, correctedAt }, index) => (
        <div key={index}>{t(text.formerName, { name: isolate(name), date: format.date(correctedAt) })}</div>
      ))}
    </Alert>
  );
}

function Certificate({ shown }: { shown: CertificateResponse }): ReactNode {
  const { t, pick, siteName } = useLocale();
  const { user } = useCurrentUser();
  const held = useListMyCertificatesQuery({ courseId: shown.courseId }, { skip: !user });
  // A page from the server may be seconds old, so its holder sees their own copy.
  const own = held.currentData?.items.find(({ code }) => code === shown.code);
  const certificate = own ?? shown;
  const { holderName, latinName, course } = certificate;
  const mayBeTheirs = user === undefined || held.isLoading;
  useDocumentTitle(t(text.summary, { holder: holderName, course: pick(course.titleAr, course.title) }));

  return (
    <Paper sx={{ maxWidth: 640, mx: 'auto', overflow: 'clip' }}>
      <BrandSurface sx={{ p: 3, textAlign: 'center' }}>
        <Box sx={{ color: 'secondary.main', lineHeight: 1 }}>
          <Award size={44} />
        </Box>
        <Typography variant="h1">{t(text.heading)}</Typography>
      </BrandSurface>
      <Stack spacing={3} sx={{ p: PANEL_PADDING }}>
        <Alert severity="success">{t(text.valid, { site: isolate(siteName) })}</Alert>
        <Stack spacing={0.5} sx={{ textAlign: 'center' }}>
          <Typography variant="h1" component="p">
            <UserText>{holderName}</UserText>
          </Typography>
          {latinName && latinName !== holderName && (
            <>
              <Typography>
                <UserText>{latinName}</UserText>
              </Typography>
              <Typography variant="body2" color="textSecondary" sx={{ pb: 1 }}>
                {t(text.twoNames)}
              </Typography>
            </>
          )}
          <Typography color="textSecondary">{t(text.completed)}</Typography>
          <TextLink to={`/course/${course.id}`} variant="h2">
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </TextLink>
        </Stack>
        <NameHistory certificate={certificate} />
        {own && <HolderActions certificate={own} />}
        <Facts certificate={certificate} />
        {!own && !mayBeTheirs && <SharingButtons certificate={certificate} />}
        <TextLink to="/certificates" variant="body2" sx={{ alignSelf: 'center', py: 1 }}>
          {t(checkText.another)}
        </TextLink>
      </Stack>
    </Paper>
  );
}

/** Where a certificate's QR code leads. Anyone may open it. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const { code = '' } = useParams();
  const query = useGetCertificateQuery({ code: encodeURIComponent(code) });
  const refused = (title: Phrase, hint: Phrase, severity: 'warning' | 'error'): ReactNode => (
    <Box sx={{ maxWidth: 640, mx: 'auto' }}>
      <PageHeading title={t(title)} />
      <Alert severity={severity} sx={{ mb: 2 }}>
        {t(hint)}
      </Alert>
      <Panel>
        <CodeForm key={code} typed={groupedCode(code)} />
      </Panel>
    </Box>
  );
  const refusals = {
    404: refused(text.missing, text.missingHint, 'warning'),
    410: refused(text.revoked, text.revokedHint, 'error'),
  };
  return (
    <QueryView query={query} isPage refusals={refusals}>
      {(certificate) => <Certificate shown={certificate} />}
    </QueryView>
  );
}
