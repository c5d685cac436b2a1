import { Formula, useLocale } from '@mirqat/ui-rtl';
import { Box, ButtonBase, styled, Tab, Tabs } from '@mui/material';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { keepFocus, ToolGroup } from '../tools/tool-group';
import type { Draft } from './edits';
import type { Notation } from './notation';
import { paletteFor, type GroupName } from './palette-keys';
import { groupNames, text } from './text';

const Key = styled(ButtonBase)(({ theme: { vars } }) => ({
  minWidth: 48,
  minHeight: 48,
  paddingInline: 4,
  border: `1px solid ${vars.palette.divider}`,
  borderRadius: 8,
  font: 'inherit',
  '&:hover': { background: vars.palette.brand.tint },
}));

interface Props {
  notation: Notation;
  onPress: (edit: (draft: Draft) => Draft) => void;
}

export function Palette({ notation, onPress }: Props): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const [group, setGroup] = useState<GroupName>('basics');
  const palette = useMemo(() => paletteFor(notation), [notation]);
  return (
    <div>
      <Tabs
        value={group}
        variant="scrollable"
        scrollButtons={false}
        selectionFollowsFocus
        aria-label={t(text.palette)}
        sx={{ '.MuiTab-root': { minWidth: 0, px: { xs: 0.75, sm: 2 } } }}
        onChange={(_event, chosen: GroupName) => setGroup(chosen)}
      >
        {Object.entries(groupNames).map(([name, phrase]) => (
          <Tab key={name} id={`${id}-${name}`} value={name} label={t(phrase)} onMouseDown={keepFocus} />
        ))}
      </Tabs>
      <Box role="tabpanel" aria-labelledby={`${id}-${group}`} sx={{ pt: 1, minHeight: { sm: 112 } }}>
        <ToolGroup key={group} label={t(groupNames[group])} sx={{ gap: 0.5 }}>
          {palette[group].map(({ face, name, press }) => {
            const label = typeof name === 'string' ? name : t(name);
            return (
              // Its face is a picture of the shape, so the title is its name.
              <Key key={label} title={label} onClick={() => onPress(press)}>
                <span inert aria-hidden>
                  <Formula tex={face} />
                </span>
              </Key>
            );
          })}
        </ToolGroup>
      </Box>
    </div>
  );
}
