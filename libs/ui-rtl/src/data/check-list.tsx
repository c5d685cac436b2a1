import { definePhrases } from '@mirqat/domain';
import { Box, Stack, Typography } from '@mui/material';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextLink } from '../layout/links';
import { useLocale } from '../locale/locale';

const text = definePhrases('checkList', {
  met: { ar: 'مكتمل', en: 'Done' },
  lacking: { ar: 'ناقص', en: 'Missing' },
});

export interface Check {
  label: string;
  isMet: boolean;
  /** Where to put it right. */
  to: string;
  /** Shown until it is met. */
  detail?: string;
}

/** Things to do, each a link until it is done. */
export function CheckList({ checks }: { checks: Check[] }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {checks.map(({ label, isMet, to, detail }) => (
        <Stack key={label} component="li" direction="row" sx={{ gap: 1, typography: 'body2' }}>
          <Box sx={{ display: 'flex', pt: 0.375, color: isMet ? 'success.main' : 'warning.main' }}>
            {isMet ? (
              <CircleCheck size={18} role="img" aria-label={t(text.met)} />
            ) : (
              <Circle size={18} role="img" aria-label={t(text.lacking)} />
            )}
          </Box>
          <Box sx={{ minWidth: 0 }}>
            {isMet ? (
              label
            ) : (
              <TextLink to={to} underline="always">
                {label}
              </TextLink>
            )}
            {!isMet && detail && (
              <Typography variant="body2" color="textSecondary">
                {detail}
              </Typography>
            )}
          </Box>
        </Stack>
      ))}
    </Stack>
  );
}
