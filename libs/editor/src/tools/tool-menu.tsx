import { Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ToolButton, type Tool } from './tool-button';

interface Props extends Pick<Tool, 'label' | 'icon'> {
  showsLabel?: boolean;
  tools: Tool[];
}

export function ToolMenu({ tools, ...button }: Props): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <ToolButton
        {...button}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onPress={({ currentTarget }) => setAnchor(currentTarget)}
      />
      {anchor && (
        <Menu
          open
          anchorEl={anchor}
          variant="menu"
          slotProps={{ list: { 'aria-label': button.label } }}
          onClose={() => setAnchor(null)}
        >
          {tools.map(({ label, icon, isOn, isDisabled, onPress }) => (
            <MenuItem
              key={label}
              role={isOn === undefined ? 'menuitem' : 'menuitemcheckbox'}
              aria-checked={isOn}
              selected={isOn}
              disabled={isDisabled}
              sx={{ svg: { width: 18, height: 18 } }}
              onClick={(event) => {
                // An open menu holds the focus, which the tool gives back to the text.
                flushSync(() => setAnchor(null));
                onPress(event);
              }}
            >
              {icon}
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
