import type { PathItemResponse } from '@mirqat/api-client';
import { MIRRORED, useLocale } from '@mirqat/ui-rtl';
import { Button, IconButton } from '@mui/material';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemProps } from './item-facts';
import { isSettled } from './steps';
import { nextText, text } from './text';

export interface StepProps extends ItemProps {
  onSelect: (item: PathItemResponse) => void;
}

/** Leads to the very next item, even a locked one, whose page then says why. */
export function NextButton({ item, path: { items }, onSelect }: StepProps): ReactNode {
  const { t } = useLocale();
  const next = items[items.indexOf(item) + 1];
  if (!next) return null;
  return (
    <Button
      variant={isSettled(item) || item.kind === 'lesson' ? 'contained' : 'outlined'}
      color={isSettled(item) ? 'secondary' : 'primary'}
      endIcon={<ArrowRight size={18} className={MIRRORED} />}
      onClick={() => onSelect(next)}
      sx={{ px: { xs: 1.5, sm: 2 } }}
    >
      {t(nextText[next.kind])}
    </Button>
  );
}

export function StepButtons(props: StepProps): ReactNode {
  const { t } = useLocale();
  const { item, path, onSelect } = props;
  const previous = path.items[path.items.indexOf(item) - 1];
  const isLast = item === path.items.at(-1);
  const icon = <ArrowLeft size={18} className={MIRRORED} />;
  return (
    <>
      {previous && isLast && (
        <Button variant="outlined" startIcon={icon} onClick={() => onSelect(previous)}>
          {t(text.previous)}
        </Button>
      )}
      {previous && !isLast && (
        <IconButton
          aria-label={t(text.previous)}
          title={t(text.previous)}
          color="primary"
          onClick={() => onSelect(previous)}
          sx={{ border: 1, borderColor: 'divider', borderRadius: 1 }}
        >
          {icon}
        </IconButton>
      )}
      <NextButton {...props} />
    </>
  );
}
