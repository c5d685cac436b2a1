import { usePreviewCertificateMutation, type CertificatePreviewRequest } from '@mirqat/api-client';
import { LANGUAGES, type Language } from '@mirqat/domain';
import { DownloadButton } from '@mirqat/downloads';
import { failureMessage, Panel, TextLink, useLocale, useSettled, words } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Skeleton, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import type { DesignValues } from './design-values';
import { text } from './text';

const UNTYPED = '…';
const SHEET = { display: 'block', width: '100%', height: 'auto', aspectRatio: '297 / 210', borderRadius: 0.5 };

/** As JSON, so that it is the same value for as long as nothing is typed. */
function useDraft(control: Control<DesignValues>, language: Language): string {
  const [signatories, accreditationNumber, accreditorAr, accreditor] = useWatch({
    control,
    name: ['signatories', 'accreditationNumber', 'accreditorAr', 'accreditor'],
  });
  const draft: CertificatePreviewRequest = {
    language,
    accreditationNumber,
    accreditorAr,
    accreditor,
    signatories: signatories.map((person) => ({
      ...person,
      nameAr: person.nameAr.trim() || UNTYPED,
      titleAr: person.titleAr.trim() || UNTYPED,
    })),
  };
  return useSettled(JSON.stringify(draft));
}

/** The server draws it from the PDF's own template, at each pause in the typing. */
export function DesignPreview({ control }: { control: Control<DesignValues> }): ReactNode {
  const { t, language: pageLanguage } = useLocale();
  const [language, setLanguage] = useState(pageLanguage);
  const draft = useDraft(control, language);
  const [preview, { data, error }] = usePreviewCertificateMutation();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    void preview({ certificatePreviewRequest: JSON.parse(draft) as CertificatePreviewRequest });
  }, [preview, draft, tries]);
  // The last drawing stays until the next one comes.
  const [svg, setSvg] = useState<string>();
  if (data && data.svg !== svg) setSvg(data.svg);

  const languages = (
    <ToggleButtonGroup exclusive size="small" color="primary" value={language} aria-label={t(text.preview)}>
      {LANGUAGES.map((choice) => (
        <ToggleButton key={choice} value={choice} onClick={() => setLanguage(choice)} sx={{ px: 2, minHeight: 44 }}>
          {t(text[choice])}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
  const retry = (
    <Button color="inherit" size="small" onClick={() => setTries(tries + 1)}>
      {t(words.retry)}
    </Button>
  );
  return (
    <Panel title={t(text.preview)} action={languages}>
      <Stack spacing={1.5}>
        {error && (
          <Alert severity="error" action={retry}>
            {failureMessage(error, t)}
          </Alert>
        )}
        {svg ? (
          <Box
            component="img"
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
            alt={t(text.specimen)}
            sx={{ ...SHEET, border: 1, borderColor: 'divider' }}
          />
        ) : (
          !error && <Skeleton sx={SHEET} />
        )}
        <Typography variant="body2" color="textSecondary">
          {t(text.identity)}{' '}
          <TextLink to="/admin/settings" underline="always">
            {t(text.settings)}
          </TextLink>
        </Typography>
        <DownloadButton url={`/api/admin/certificate-design/specimen?language=${language}`}>
          {t(text.download)}
        </DownloadButton>
      </Stack>
    </Panel>
  );
}
