import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { Option } from '../forms/options';
import { UserText } from '../layout/user-text';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { useUrlState } from '../address/use-url-state';

interface Props {
  label: string;
  /** The parameter of the address that it sets. */
  name: string;
  options: Option[];
  /** In place of a plain "all". */
  allLabel?: string;
}

/** One choice among a few, led by "all". On a phone the row scrolls by itself. */
export function FilterChips({ label, name, options, allLabel }: Props): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const chosen =
    url.choice(
      name,
      options.map(({ value }) => value),
    ) ?? '';
  return (
    <Stack
      role="group"
      aria-label={label}
      direction="row"
      spacing={1}
      sx={{ overflowX: 'auto', scrollbarWidth: 'none', p: 0.5, m: -0.5, minWidth: 0 }}
    >
      {[{ value: '', label: allLabel ?? t(words.all) }, ...options].map((option) => (
        <Button
          key={option.value}
          size="small"
          variant={option.value === chosen ? 'contained' : 'outlined'}
          aria-pressed={option.value === chosen}
          onClick={() => url.update({ [name]: option.value })}
          sx={{
            flexShrink: 0,
            borderRadius: 8,
            px: 2,
            '&[aria-pressed=false]': { bgcolor: 'background.paper', borderColor: 'divider', color: 'text.primary' },
          }}
        >
          <UserText>{option.label}</UserText>
        </Button>
      ))}
    </Stack>
  );
}
