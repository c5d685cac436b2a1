import { useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Chip, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { EditorTab } from './tabs';
import { text } from './text';

interface Props {
  /** The course's address. */
  base: string;
  tabs: EditorTab[];
  current: EditorTab;
  page: string;
}

/** Each tab is a page with an address of its own, so they are links. */
export function EditorTabs({ base, tabs, current, page }: Props): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="nav" aria-label={t(text.tabs)} sx={{ mb: 3 }}>
      <Stack direction="row" sx={{ borderBottom: 1, borderColor: 'divider' }}>
        {tabs.map((tab) => (
          <Button
            key={tab.label.key}
            component={Link}
            to={`${base}/${tab.pages[0].path}`}
            aria-current={tab === current}
            sx={{
              flex: { xs: '1 1 auto', sm: 'none' },
              minWidth: 0,
              minHeight: 48,
              px: { xs: 0.25, sm: 3 },
              fontSize: { xs: '0.875rem', sm: '1rem' },
              borderRadius: 0,
              borderBottom: 2,
              borderColor: tab === current ? 'primary.main' : 'transparent',
              color: tab === current ? 'primary.main' : 'text.secondary',
            }}
          >
            {t(tab.label)}
          </Button>
        ))}
      </Stack>
      {current.pages.length > 1 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, mt: 2 }}>
          {current.pages.map(({ path, label }) => (
            <Chip
              key={path}
              clickable
              component={Link}
              to={`${base}/${path}`}
              label={t(label)}
              aria-current={path === page && 'page'}
              color={path === page ? 'primary' : 'default'}
              variant={path === page ? 'filled' : 'outlined'}
              sx={{ height: { xs: 44, sm: 36 } }}
            />
          ))}
        </Stack>
      )}
    </Box>
  );
}
