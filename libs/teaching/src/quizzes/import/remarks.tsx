import type { BankImportResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { importText as text } from './text';

const FIRST_SHOWN = 8;
const MORE_SHOWN = 100;

function ShortList<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }): ReactNode {
  const { t } = useLocale();
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <Box component="ul" sx={{ m: 0, pl: 2, overflowWrap: 'anywhere' }}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </Box>
      {items.length > shown && (
        <Button size="small" color="inherit" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t(text.showMore, { left: items.length - shown })}
        </Button>
      )}
    </>
  );
}

interface Props {
  title: string;
  severity: 'error' | 'warning';
  remarks: BankImportResponse['problems'];
  hint?: string;
}

/** A cause that repeats is told once, above its places. */
export function Remarks({ title, severity, remarks, hint }: Props): ReactNode {
  const { t } = useLocale();
  if (remarks.length === 0) return null;
  const causes = new Map<string, [string, ...string[]]>();
  for (const { message, place } of remarks) {
    const places = causes.get(message);
    if (places) places.push(place);
    else causes.set(message, [place]);
  }
  return (
    <Alert severity={severity}>
      <AlertTitle sx={{ fontWeight: 700 }}>{t(text.counted, { name: title, total: remarks.length })}</AlertTitle>
      <ShortList items={[...causes]}>
        {([message, places]) =>
          places.length === 1 ? (
            t(text.remark, { place: places[0], message })
          ) : (
            <>
              {message}
              <ShortList items={places}>{(place) => place}</ShortList>
            </>
          )
        }
      </ShortList>
      {hint && (
        <Typography variant="body2" sx={{ mt: 1, fontWeight: 500 }}>
          {hint}
        </Typography>
      )}
    </Alert>
  );
}
