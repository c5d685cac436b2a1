import { definePhrases } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useSite } from '../site/site';

const text = definePhrases('demoBanner', {
  notice: {
    ar: 'نسخة تجريبية: البيانات للعرض، والدفع اختباري.',
    en: 'This is a demo: the data is made up and payments are a test.',
  },
});

export function DemoBanner(): ReactNode {
  const { t } = useLocale();
  if (!useSite().isDemo) return null;
  return (
    <Typography
      role="note"
      variant="body2"
      sx={{ px: 2, py: 0.5, textAlign: 'center', bgcolor: 'wash.warning', color: 'warning.main' }}
    >
      {t(text.notice)}
    </Typography>
  );
}
