import { Tab, Tabs } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export interface UrlTab {
  value: string;
  label: ReactNode;
  content: ReactNode;
}

/** Tabs kept in the address's `tab`. Choosing one drops the last one's page and filters, except those in `keep`. */
export function UrlTabs({ label, tabs, keep = [] }: { label: string; tabs: UrlTab[]; keep?: string[] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const id = useId();
  const current = tabs.find(({ value }) => value === params.get('tab')) ?? tabs[0];
  if (!current) return null;

  function choose(tab: string): void {
    const kept = [...params].filter(([name]) => keep.includes(name));
    setParams(tab === tabs[0]?.value ? kept : [...kept, ['tab', tab]], { preventScrollReset: true });
  }

  return (
    <>
      <Tabs
        aria-label={label}
        value={current.value}
        variant="scrollable"
        scrollButtons={false}
        onChange={(_event, tab: string) => choose(tab)}
        sx={{ mb: 3, borderBottom: 1, borderColor: 'divider' }}
      >
        {tabs.map(({ value, label: name }) => (
          <Tab key={value} id={id + value} aria-controls={id} value={value} label={name} sx={{ minWidth: 0 }} />
        ))}
      </Tabs>
      <div key={current.value} id={id} role="tabpanel" aria-labelledby={id + current.value}>
        {current.content}
      </div>
    </>
  );
}
