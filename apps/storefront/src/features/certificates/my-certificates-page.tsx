import { useListMyCertificatesQuery, type CertificateResponse } from '@mirqat/api-client';
import {
  AutoGrid,
  BrandSurface,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  QueryView,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { certificatePath, HolderActions } from './certificate-actions';
import { text } from './text';

function CertificateCard({ certificate }: { certificate: CertificateResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { code, holderName, course, issuedOn } = certificate;
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', overflow: 'clip' }}>
      <BrandSurface sx={{ flex: 1, p: 3 }}>
        <Typography variant="body2" sx={{ color: 'secondary.main', fontWeight: 700 }}>
          {t(text.heading)}
        </Typography>
        <Typography variant="h2">
          <UserText>{pick(course.titleAr, course.title)}</UserText>
        </Typography>
        <Typography variant="body2" sx={{ mt: 1, color: 'brand.onSurfaceMuted' }}>
          <UserText>{holderName}</UserText> · {format.day(issuedOn)}
        </Typography>
      </BrandSurface>
      <Stack spacing={1} sx={{ p: 2 }}>
        <HolderActions certificate={certificate} />
        {certificate.isNameConfirmed && <LinkButton to={certificatePath(code)}>{t(text.view)}</LinkButton>}
      </Stack>
    </Paper>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const certificates = useListMyCertificatesQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const myCourses = (
    <LinkButton to="/student/courses" variant="contained">
      {t(text.myCourses)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.mine)} />
      <QueryView
        query={certificates}
        empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} action={myCourses} />}
      >
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={340}>
              {items.map((certificate) => (
                <CertificateCard key={certificate.code} certificate={certificate} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </>
  );
}
