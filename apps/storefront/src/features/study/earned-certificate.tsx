import { useListMyCertificatesQuery } from '@mirqat/api-client';
import { ReviewInvitation } from '@mirqat/courses';
import { BrandSurface, LinkButton, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { certificateText as text } from './classroom-text';

/** Nothing until the course's certificate is earned. */
export function EarnedCertificate({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const certificate = useListMyCertificatesQuery({ courseId }).currentData?.items[0];
  if (!certificate) return null;
  return (
    <Stack spacing={1}>
      <BrandSurface sx={{ p: 2.5, borderRadius: 1 }}>
        <Stack spacing={1.5}>
          <Typography variant="h3" component="h2">
            {t(text.earned)}
          </Typography>
          {!certificate.isNameConfirmed && <Typography variant="body2">{t(text.confirmName)}</Typography>}
          <LinkButton
            to={`/certificates/${certificate.code}`}
            variant="contained"
            color="secondary"
            startIcon={<Award size={18} />}
          >
            {t(text.open)}
          </LinkButton>
        </Stack>
      </BrandSurface>
      {certificate.isNameConfirmed && <ReviewInvitation courseId={courseId} />}
    </Stack>
  );
}
