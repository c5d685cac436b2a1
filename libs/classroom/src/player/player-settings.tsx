import { useLocale, type Option } from '@mirqat/ui-rtl';
import { IconButton, NativeSelect, OutlinedInput, Popover, Stack, Typography } from '@mui/material';
import { Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { text } from './text';

export interface Setting {
  label: string;
  value: string;
  options: Option[];
  choose: (value: string) => void;
}

/** The player's menu. A setting with nothing to choose between is left out. */
export function PlayerSettings({ settings }: { settings: Setting[] }): ReactNode {
  const { t, language } = useLocale();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const paper = {
    role: 'dialog',
    'aria-label': t(text.settings),
    'data-player-menu': '',
    dir: language === 'ar' ? 'rtl' : 'ltr',
  };
  return (
    <>
      <IconButton
        aria-label={t(text.settings)}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ color: 'common.white', pointerEvents: 'auto' }}
      >
        <Settings size={22} />
      </IconButton>
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        // In full screen, nothing outside the player is drawn.
        container={() => document.fullscreenElement ?? document.body}
        anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
        transformOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        slotProps={{ paper }}
        onClose={() => setAnchor(null)}
      >
        <Stack spacing={1} sx={{ width: 264, p: 2 }}>
          {settings
            .filter(({ options }) => options.length > 1)
            .map(({ label, value, options, choose }) => (
              <Stack key={label} direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
                <Typography aria-hidden variant="body2">
                  {label}
                </Typography>
                <NativeSelect
                  value={value}
                  input={<OutlinedInput />}
                  inputProps={{ 'aria-label': label }}
                  onChange={({ target }) => choose(target.value)}
                  sx={{ width: 150 }}
                >
                  {options.map((option) => (
                    <option key={option.value} value={option.value}>
                      {option.label}
                    </option>
                  ))}
                </NativeSelect>
              </Stack>
            ))}
          <Typography
            variant="body2"
            color="textSecondary"
            sx={{ fontSize: '0.75rem', '@media (pointer: coarse)': { display: 'none' } }}
          >
            {t(text.keys)}
          </Typography>
        </Stack>
      </Popover>
    </>
  );
}
