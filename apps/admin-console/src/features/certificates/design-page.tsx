import {
  useGetCertificateDesignQuery,
  useUpdateCertificateDesignMutation,
  type CertificateDesignResponse,
} from '@mirqat/api-client';
import { AccreditationFields } from '@mirqat/courses';
import {
  Form,
  FormError,
  PageHeading,
  Panel,
  QueryView,
  SubmitButton,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { DesignPreview } from './design-preview';
import { designValues } from './design-values';
import { SignatoryList } from './signatory-list';
import { text } from './text';

function DesignForm({ design }: { design: CertificateDesignResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdateCertificateDesignMutation();
  const [isUploading, setIsUploading] = useState(false);
  const form = useRecordForm({
    draftKey: 'certificate-design',
    isLongWork: true,
    hasOtherWork: isUploading,
    record: design,
    valuesOf: (saved = design) => designValues(saved),
    requestOf: (values) => values,
    update: (certificateDesignRequest) => update({ certificateDesignRequest }).unwrap(),
    onSaved: () => toasts.success(t(text.saved)),
  });
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
      }}
    >
      <Box sx={{ order: { lg: 1 }, position: { lg: 'sticky' }, top: 80 }}>
        <DesignPreview control={form.control} />
      </Box>
      <Form form={form}>
        <Panel title={t(text.signatories)}>
          <Stack spacing={2}>
            <Typography variant="body2" color="textSecondary">
              {t(text.signatoriesHint)}
            </Typography>
            <SignatoryList control={form.control} isUploading={isUploading} onUploading={setIsUploading} />
          </Stack>
        </Panel>
        <Panel title={t(text.accreditation)}>
          <Stack spacing={2}>
            <Typography variant="body2" color="textSecondary">
              {t(text.accreditationHint)}
            </Typography>
            <AccreditationFields control={form.control} isOptional />
          </Stack>
        </Panel>
        <FormError form={form} />
        <Box sx={{ position: 'sticky', bottom: 0, zIndex: 1, py: 1.5, bgcolor: 'background.default' }}>
          <SubmitButton form={form} disabled={isUploading} fullWidth>
            {t(words.save)}
          </SubmitButton>
        </Box>
      </Form>
    </Box>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <QueryView query={useGetCertificateDesignQuery()}>{(design) => <DesignForm design={design} />}</QueryView>
    </>
  );
}
