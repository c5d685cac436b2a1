import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { LinkButton } from './links';

interface Props {
  title: string;
  intro?: string;
  /** Where "view all" leads. */
  allPath?: string;
  children: ReactNode;
}

/** A headed part of a page, with no card around it. */
export function Section({ title, intro, allPath, children }: Props): ReactNode {
  const { t } = useLocale();
  return (
    <section aria-label={title}>
      <Stack direction="row" sx={{ mb: 2, alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <div>
          <Typography variant="h2">{title}</Typography>
          {intro && <Typography color="textSecondary">{intro}</Typography>}
        </div>
        {allPath && (
          <LinkButton to={allPath} sx={{ flexShrink: 0 }}>
            {t(words.viewAll)}
          </LinkButton>
        )}
      </Stack>
      {children}
    </section>
  );
}
