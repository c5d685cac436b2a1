import { useGetCourseCertificateQuery } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { LinkButton, Panel, QueryView, useLocale } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { TabHeading } from '../editor/tab-heading';
import { AccreditationForm, AccreditationLine } from './accreditation-form';
import { HoursForm } from './hours-form';
import { text } from './text';

/** What the course's certificate says. An admin reaches it only in the console. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const { id } = useEditedCourse();
  const isAdmin = useCurrentUser().user?.role === 'admin';
  const query = useGetCourseCertificateQuery({ id });
  const design = isAdmin && (
    <LinkButton to="/admin/certificates" variant="outlined">
      {t(text.design)}
    </LinkButton>
  );
  return (
    <>
      <TabHeading title={t(text.title)} subtitle={t(text.intro)} actions={design} />
      <QueryView query={query}>
        {(terms) => (
          <Box sx={{ display: 'grid', gap: 3, alignItems: 'start', gridTemplateColumns: { lg: '1fr 1fr' } }}>
            <Panel title={t(text.hours)}>
              <HoursForm courseId={id} terms={terms} />
            </Panel>
            <Panel title={t(text.accreditation)}>
              {isAdmin ? (
                <AccreditationForm courseId={id} terms={terms} />
              ) : (
                <>
                  <AccreditationLine accreditation={terms.accreditation} />
                  <Typography variant="body2" color="textSecondary">
                    {t(text.byAdmin)}
                  </Typography>
                </>
              )}
            </Panel>
          </Box>
        )}
      </QueryView>
    </>
  );
}
