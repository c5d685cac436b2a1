import { useListSiteMediaQuery, useUploadSiteMediaMutation, type SiteMediaResponse } from '@mirqat/api-client';
import { definePhrases, imageAtWidth } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  FileButton,
  oversizeMessage,
  QueryView,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import {
  Box,
  Button,
  ButtonBase,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { useState, type ReactNode } from 'react';

const text = definePhrases('sitePicture', {
  choose: { ar: 'اختر صورة', en: 'Choose a picture' },
  remove: { ar: 'أزل الصورة', en: 'Remove the picture' },
  upload: { ar: 'رفع صورة', en: 'Upload a picture' },
  failed: { ar: 'خطأ في الرفع', en: 'The upload failed' },
  none: { ar: 'لا صور بعد', en: 'There are no pictures yet' },
});

const MOST_OFFERED = 200;

/** Adds a picture to the site's media. For admins. */
export function SiteMediaUploadButton({ onUploaded }: { onUploaded: (media: SiteMediaResponse) => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [upload, { isLoading }] = useUploadSiteMediaMutation();
  function send(file: File): void {
    const message = oversizeMessage(file, 'image', t);
    const fail = (error: unknown): void => toasts.failure(error, t(text.failed));
    if (message) fail({ statusCode: 400, code: 'FILE_TOO_LARGE', message });
    else upload({ body: { file } }).unwrap().then(onUploaded, fail);
  }
  return (
    <FileButton kind="image" variant="contained" loading={isLoading} onFile={send}>
      {t(text.upload)}
    </FileButton>
  );
}

export function SitePicture({ url, alt, height }: { url: string; alt: string; height: number }): ReactNode {
  return (
    <Box
      component="img"
      src={imageAtWidth(url, 640)}
      alt={alt}
      loading="lazy"
      sx={{ display: 'block', width: '100%', height, objectFit: 'contain', borderRadius: 1, bgcolor: 'wash.neutral' }}
    />
  );
}

interface PickerProps {
  onPick: (media: SiteMediaResponse) => void;
  onClose: () => void;
}

/** Render it only while it should be open. */
export function SiteMediaPicker({ onPick, onClose }: PickerProps): ReactNode {
  const { t } = useLocale();
  function pick(media: SiteMediaResponse): void {
    onPick(media);
    onClose();
  }
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.choose)}</DialogTitle>
      <DialogContent>
        <QueryView query={useListSiteMediaQuery({ limit: MOST_OFFERED })} empty={<EmptyState title={t(text.none)} />}>
          {({ items }) => (
            <AutoGrid minWidth={110}>
              {items.map((media) => (
                <ButtonBase key={media.id} focusRipple onClick={() => pick(media)}>
                  <SitePicture url={media.url} alt={media.originalName} height={96} />
                </ButtonBase>
              ))}
            </AutoGrid>
          )}
        </QueryView>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
        <SiteMediaUploadButton onUploaded={pick} />
      </DialogActions>
    </Dialog>
  );
}

interface Props {
  label: string;
  hint: string;
  /** Empty when there is no picture. */
  url: string;
  onChange: (url: string) => void;
}

/** A setting that holds one of the site's pictures. */
export function SitePictureInput({ label, hint, url, onChange }: Props): ReactNode {
  const { t } = useLocale();
  const [isPicking, setIsPicking] = useState(false);
  return (
    <Stack role="group" aria-label={label} spacing={0.75}>
      <Typography variant="body2" sx={{ fontWeight: 500 }}>
        {label}
      </Typography>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        {url && (
          <Box sx={{ width: 96 }}>
            <SitePicture url={url} alt={label} height={56} />
          </Box>
        )}
        <Button variant="outlined" onClick={() => setIsPicking(true)}>
          {t(text.choose)}
        </Button>
        {url && (
          <Button color="error" onClick={() => onChange('')}>
            {t(text.remove)}
          </Button>
        )}
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {hint}
      </Typography>
      {isPicking && <SiteMediaPicker onPick={(media) => onChange(media.url)} onClose={() => setIsPicking(false)} />}
    </Stack>
  );
}
