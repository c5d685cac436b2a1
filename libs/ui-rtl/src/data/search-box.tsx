import { InputAdornment, OutlinedInput } from '@mui/material';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useUrlState } from '../address/use-url-state';

const TYPING_PAUSE_MS = 300;

/** Keeps the address's `q` in step with what is typed. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const url = useUrlState();
  // What was typed stands until the address changes by other means, such as Back.
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const applied = url.text('q') ?? '';
  const [lastApplied, setLastApplied] = useState(applied);
  const [lastSent, setLastSent] = useState(applied);
  if (applied !== lastApplied) {
    setLastApplied(applied);
    if (applied.trim() !== lastSent.trim()) setTyped(null);
  }

  function search(q: string, delay: number): void {
    setTyped(q);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      setLastSent(q);
      url.update({ q }, { replace: true });
    }, delay);
  }

  return (
    <OutlinedInput
      type="search"
      placeholder={label}
      value={typed ?? applied}
      onChange={({ target }) => search(target.value, TYPING_PAUSE_MS)}
      onKeyDown={({ key }) => key === 'Enter' && search(typed ?? applied, 0)}
      inputProps={{ 'aria-label': label, maxLength: 200, enterKeyHint: 'search' }}
      startAdornment={
        <InputAdornment position="start">
          <Search size={20} />
        </InputAdornment>
      }
      sx={{ flex: '1 1 260px', '& ::-webkit-search-cancel-button': { filter: 'grayscale(1)' } }}
    />
  );
}
