import { Tab, Tabs } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useUrlState } from './use-url-state';

interface Props {
  label: string;
  /** The first shows when the address names none. */
  tabs: { value: string; label: string; content: ReactNode }[];
  /** Parameters that mean something else in each tab, and so are dropped on leaving one. */
  resets?: string[];
}

const NARROW_ON_PHONES = { minWidth: { xs: 48, sm: 90 }, px: { xs: 1, sm: 2 } };

/** Tabs whose choice is the address's `tab`. */
export function UrlTabs({ label, tabs, resets = [] }: Props): ReactNode {
  const url = useUrlState();
  const id = useId();
  const shown = tabs.find(({ value }) => value === url.text('tab')) ?? tabs[0];
  return (
    <>
      <Tabs
        aria-label={label}
        variant="scrollable"
        scrollButtons={false}
        value={shown?.value}
        onChange={(_event, tab: string) => url.update({ ...Object.fromEntries(resets.map((name) => [name, ''])), tab })}
        sx={{ mb: 3, borderBottom: 1, borderColor: 'divider' }}
      >
        {tabs.map((tab) => (
          <Tab key={tab.value} id={id + tab.value} value={tab.value} label={tab.label} sx={NARROW_ON_PHONES} />
        ))}
      </Tabs>
      <div key={shown?.value} role="tabpanel" aria-labelledby={id + (shown?.value ?? '')}>
        {shown?.content}
      </div>
    </>
  );
}
