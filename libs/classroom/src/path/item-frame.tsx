import { definePhrases } from '@mirqat/domain';
import { PANEL_PADDING, useLocale, UserText, useUrlState } from '@mirqat/ui-rtl';
import { Box, Stack, Tab, Tabs, Typography } from '@mui/material';
import { createContext, use, useId, useState, type ReactNode } from 'react';

const text = definePhrases('itemFrame', { panes: { ar: 'أقسام الصفحة', en: 'Parts of the page' } });

export interface Pane {
  value: string;
  label: string;
  content: ReactNode;
}

interface Surroundings {
  /** The course's own tabs, with its list first. The address's `tab` opens one. */
  coursePanes: Pane[];
  /** Stands above the tabs. */
  notice?: ReactNode;
}

/** What the classroom puts under an item when the screen has no room beside it, so that there is one row of tabs. */
export const ItemSurroundings = createContext<Surroundings>({ coursePanes: [] });

interface HeadingProps {
  title: string;
  facts?: ReactNode;
  actions: ReactNode;
}

export function ItemHeading({ title, facts, actions }: HeadingProps): ReactNode {
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, px: PANEL_PADDING, pt: { xs: 1.5, sm: 2 }, pb: 1 }}
    >
      <Box sx={{ flex: '1 1 280px', minWidth: 0 }}>
        <Typography variant="h3" component="h2">
          <UserText>{title}</UserText>
        </Typography>
        {facts}
      </Box>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, '&:empty': { display: 'none' } }}>
        {actions}
      </Stack>
    </Stack>
  );
}

const TAB_ROW = {
  px: { sm: 1.5 },
  borderBottom: 1,
  borderColor: 'divider',
  '& .MuiTabs-scrollButtons': { width: 28, '&.Mui-disabled': { display: 'none' } },
};

interface PanesProps {
  panes: Pane[];
  /** The pane to begin with. Without one it is the course's list where that is among the tabs, or else the first. */
  first?: string;
}

/** What stands under an item's heading, in tabs when there is more than one part. */
export function ItemPanes({ panes, first }: PanesProps): ReactNode {
  const { t } = useLocale();
  const [id, url] = [useId(), useUrlState()];
  const { coursePanes, notice } = use(ItemSurroundings);
  const [own, setOwn] = useState(first);
  const all = [...coursePanes.slice(0, 1), ...panes, ...coursePanes.slice(1)];
  const addressed = coursePanes.find(({ value }) => value === url.text('tab'));
  const chosen = addressed ?? panes.find(({ value }) => value === own) ?? all[0];
  if (!chosen) return null;
  const hasTabs = all.length > 1;

  function choose(value: string): void {
    if (coursePanes.some((pane) => pane.value === value)) {
      url.update({ tab: value });
      return;
    }
    setOwn(value);
    if (addressed) url.update({ tab: undefined });
  }

  return (
    <>
      {notice}
      {hasTabs && (
        <Tabs
          aria-label={t(text.panes)}
          variant="scrollable"
          allowScrollButtonsMobile
          value={chosen.value}
          onChange={(_event, value: string) => choose(value)}
          sx={TAB_ROW}
        >
          {all.map(({ value, label }) => (
            <Tab key={value} id={id + value} value={value} label={label} sx={{ minWidth: 48, px: 1.5 }} />
          ))}
        </Tabs>
      )}
      {/* The item's own stay mounted, so that a look at another keeps what is half written or being recorded. */}
      {all
        .filter((pane) => pane === chosen || panes.includes(pane))
        .map((pane) => (
          <Box
            key={pane.value}
            {...(hasTabs && { role: 'tabpanel', 'aria-labelledby': id + pane.value })}
            hidden={pane !== chosen}
            sx={panes.includes(pane) ? { px: PANEL_PADDING, pt: hasTabs ? 2 : 1, pb: PANEL_PADDING } : undefined}
          >
            {pane.content}
          </Box>
        ))}
    </>
  );
}
