import type { TieResponse } from '@mirqat/api-client';
import { definePhrases, type Departure } from '@mirqat/domain';
import { TextLink, useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Stack } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('ties', {
  deletion: { ar: 'لا يمكن حذف الحساب الآن', en: 'The account cannot be deleted yet' },
  demotion: { ar: 'لا يمكن تغيير دور المدرس الآن', en: 'The teacher’s role cannot be changed yet' },
  open: { ar: 'التفاصيل', en: 'Details' },
});

/** What must end before someone can leave, each with the page that deals with it. */
export function TieList({ ties, departure }: { ties: TieResponse[]; departure: Departure }): ReactNode {
  const { t } = useLocale();
  if (ties.length === 0) return null;
  return (
    <Alert severity="warning" icon={false}>
      <AlertTitle>{t(text[departure])}</AlertTitle>
      <Stack component="ul" spacing={1} sx={{ m: 0, paddingInlineStart: 2.5, overflowWrap: 'anywhere' }}>
        {ties.map(({ message, url }) => (
          <li key={message}>
            {message}{' '}
            {url && (
              <TextLink to={url} color="inherit" underline="always">
                {t(text.open)}
              </TextLink>
            )}
          </li>
        ))}
      </Stack>
    </Alert>
  );
}
