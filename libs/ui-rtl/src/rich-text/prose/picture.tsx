import { definePhrases, FILE_URL_PREFIX } from '@mirqat/domain';
import { Button, ButtonBase, Dialog, DialogActions, DialogContent } from '@mui/material';
import { styled } from '@mui/material/styles';
import { use, useState, type ReactNode } from 'react';
import { useLocale } from '../../locale/locale';
import { words } from '../../locale/vocabulary';
import { LoadsOutsidePictures } from '../outside-pictures';
import { pictureAddress } from '../picture-address';
import { UnsavedPictures } from '../unsaved-pictures';

const text = definePhrases('textPicture', {
  enlarge: { ar: 'تكبير الصورة', en: 'Enlarge the picture' },
  enlarged: { ar: 'الصورة مكبّرة', en: 'The enlarged picture' },
  outside: { ar: 'صورة في موقع آخر', en: 'A picture on another site' },
  zoomIn: { ar: 'تكبير أكثر', en: 'Zoom in' },
  fit: { ar: 'ملاءمة الشاشة', en: 'Fit the screen' },
});

const Enlarged = styled('img')(({ theme }) => ({
  flex: 'none',
  margin: 'auto',
  objectFit: 'contain',
  backgroundColor: theme.vars.palette.common.white,
}));

interface Props {
  src: string;
  alt: string;
  title?: string;
}

function Viewer({ src, alt, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [isZoomed, setIsZoomed] = useState(false);
  return (
    <Dialog open fullScreen onClose={onClose} slotProps={{ paper: { 'aria-label': t(text.enlarged) } }}>
      <DialogContent tabIndex={0} sx={{ display: 'flex', p: 0 }}>
        <Enlarged src={src} alt={alt} sx={isZoomed ? { width: '220%' } : { width: '100%', maxHeight: '100%' }} />
      </DialogContent>
      <DialogActions>
        <Button onClick={() => setIsZoomed(!isZoomed)}>{t(isZoomed ? text.fit : text.zoomIn)}</Button>
        <Button variant="contained" onClick={onClose}>
          {t(words.close)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** It fits the text's width. Unless it is part of a link or a label, pressing it fills the screen. */
export function Picture({ src, alt, title, canEnlarge }: Props & { canEnlarge: boolean }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  const unsaved = use(UnsavedPictures).get(src);
  if (unsaved === null) return alt;
  if (unsaved === undefined && !use(LoadsOutsidePictures) && !src.startsWith(FILE_URL_PREFIX)) {
    if (!canEnlarge) return alt || t(text.outside);
    return (
      <a href={src} target="_blank" rel="noopener noreferrer nofollow">
        {t(text.outside)}
      </a>
    );
  }
  const picture = <img src={unsaved ?? pictureAddress(src)} alt={alt} title={title} />;
  if (!canEnlarge) return picture;
  return (
    <>
      <ButtonBase
        aria-label={[t(text.enlarge), alt].filter(Boolean).join(': ')}
        onClick={() => setIsOpen(true)}
        sx={{ maxWidth: '100%', borderRadius: '8px', cursor: 'zoom-in' }}
      >
        {picture}
      </ButtonBase>
      {isOpen && <Viewer src={unsaved ?? src} alt={alt} onClose={() => setIsOpen(false)} />}
    </>
  );
}
