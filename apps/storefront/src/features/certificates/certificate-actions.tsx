import type { CertificateResponse } from '@mirqat/api-client';
import { ReviewInvitation } from '@mirqat/courses';
import { useCopyLink, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { BadgeCheck, Download, Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmNameDialog, correctionsLeft, CorrectNameDialog } from './name-dialogs';
import { nameText, text } from './text';

interface Props {
  certificate: CertificateResponse;
}

export const certificatePath = (code: string): string => `/certificates/${encodeURIComponent(code)}`;

/** The sheet in the page's language comes first. */
export function SharingButtons({ certificate, children }: Props & { children?: ReactNode }): ReactNode {
  const { t, language } = useLocale();
  const copyLink = useCopyLink();
  const [arabic, english] = [certificate.pdfUrl, `${certificate.pdfUrl}?language=en`];
  const [first, second] = language === 'ar' ? [arabic, english] : [english, arabic];
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '& > *': { flexGrow: 1 } }}>
      <Button href={first} variant="contained" color="secondary" startIcon={<Download size={18} />}>
        {t(text.download)}
      </Button>
      <Button href={second} variant="outlined" startIcon={<Download size={18} />}>
        {t(text.downloadOther)}
      </Button>
      <Button
        startIcon={<Link2 size={18} />}
        onClick={() => void copyLink(location.origin + certificatePath(certificate.code))}
      >
        {t(text.copy)}
      </Button>
      {children}
    </Stack>
  );
}

/** Its holder confirms their name first. Then they can download and share it, and are asked for a review. */
export function HolderActions({ certificate }: Props): ReactNode {
  const { t } = useLocale();
  const [dialog, setDialog] = useState<'confirm' | 'correct' | null>(null);
  const mayChangeName = correctionsLeft(certificate) > 0 || certificate.latinName === null;
  return (
    <Stack spacing={1.5}>
      {certificate.isNameConfirmed ? (
        <>
          <SharingButtons certificate={certificate}>
            {mayChangeName && <Button onClick={() => setDialog('correct')}>{t(nameText.correct)}</Button>}
          </SharingButtons>
          <ReviewInvitation courseId={certificate.courseId} />
        </>
      ) : (
        <>
          <Typography color="textSecondary">{t(nameText.confirmFirst)}</Typography>
          <Button
            variant="contained"
            color="secondary"
            startIcon={<BadgeCheck size={18} />}
            onClick={() => setDialog('confirm')}
          >
            {t(nameText.confirmTitle)}
          </Button>
        </>
      )}
      {dialog === 'confirm' && <ConfirmNameDialog certificate={certificate} onClose={() => setDialog(null)} />}
      {dialog === 'correct' && <CorrectNameDialog certificate={certificate} onClose={() => setDialog(null)} />}
    </Stack>
  );
}
