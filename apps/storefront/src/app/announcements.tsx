import { useGetSiteFrameQuery, type BannerResponse } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { ON_BRAND, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Container, IconButton, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';

const text = definePhrases('announcementBanner', {
  label: { ar: 'إعلانات الموقع', en: 'Site announcements' },
  dismiss: { ar: 'إخفاء الإعلان', en: 'Dismiss the announcement' },
});

const STORAGE_KEY = 'mirqat.dismissed-announcements';

/** With its date, so that an announcement that was edited shows again. */
const keyOf = ({ id, updatedAt }: BannerResponse): string => `${id}@${updatedAt}`;

const neverChanges = () => (): void => undefined;

// A browser may refuse storage, and a dismissal then lasts only until the page is reloaded.
function readDismissed(): string {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? '';
  } catch {
    return '';
  }
}

function keepDismissed(keys: string[]): void {
  try {
    localStorage.setItem(STORAGE_KEY, keys.join(' '));
  } catch {
    return;
  }
}

export function Announcements(): ReactNode {
  const { t, pick } = useLocale();
  const announcements = useGetSiteFrameQuery().data?.announcements ?? [];
  // The server cannot know what this device dismissed, so the page hydrates as if nothing was.
  const stored = useSyncExternalStore(neverChanges, readDismissed, () => '');
  const [justDismissed, setJustDismissed] = useState<string[]>([]);
  const dismissed = [...stored.split(' '), ...justDismissed];
  const shown = announcements.filter((announcement) => !dismissed.includes(keyOf(announcement)));
  if (shown.length === 0) return null;

  function dismiss(announcement: BannerResponse): void {
    const keys = announcements.map(keyOf).filter((key) => key === keyOf(announcement) || dismissed.includes(key));
    setJustDismissed(keys);
    keepDismissed(keys);
  }

  return (
    <Stack component="aside" aria-label={t(text.label)} sx={ON_BRAND}>
      {shown.map((announcement) => (
        <Container key={announcement.id} sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Typography variant="body2" sx={{ flex: 1, minWidth: 0, py: 1 }}>
            <TextLink to={announcement.path} color="inherit" underline="always" sx={{ fontWeight: 700, mr: 1 }}>
              <UserText>{pick(announcement.titleAr, announcement.title)}</UserText>
            </TextLink>{' '}
            <UserText>{pick(announcement.excerptAr, announcement.excerpt) ?? ''}</UserText>
          </Typography>
          <IconButton color="inherit" aria-label={t(text.dismiss)} onClick={() => dismiss(announcement)}>
            <X size={18} />
          </IconButton>
        </Container>
      ))}
    </Stack>
  );
}
