import type { Phrase } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Menu, MenuItem } from '@mui/material';
import { useState, type MouseEvent, type ReactNode } from 'react';

export interface Action {
  icon: ReactNode;
  label: Phrase;
  /** Without it, the action is shown as unavailable. */
  act: (() => void) | undefined;
}

interface Props {
  actions: Action[];
  /** Draws the button that opens the menu. */
  children: (opener: { 'aria-haspopup': 'menu'; onClick: (event: MouseEvent<HTMLElement>) => void }) => ReactNode;
}

export function ActionMenu({ actions, children }: Props): ReactNode {
  const { t } = useLocale();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      {children({ 'aria-haspopup': 'menu', onClick: ({ currentTarget }) => setAnchor(currentTarget) })}
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {actions.map(({ icon, label, act }) => (
          <MenuItem
            key={label.key}
            disabled={!act}
            onClick={() => {
              setAnchor(null);
              act?.();
            }}
          >
            {icon}
            {t(label)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
