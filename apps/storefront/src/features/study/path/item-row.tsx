import type { PathItemResponse } from '@mirqat/api-client';
import { ItemKindIcon } from '@mirqat/courses';
import { useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, ButtonBase, Typography } from '@mui/material';
import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ItemFacts, ItemLock, type ItemProps } from './item-facts';
import { isSettled } from './steps';
import { doneText, text } from './text';

function Mark({ item }: { item: PathItemResponse }): ReactNode {
  const { t } = useLocale();
  const isDone = isSettled(item);
  const open = item.lock ? (
    <Lock size={16} role="img" aria-label={t(text.locked)} />
  ) : (
    <ItemKindIcon item={item} size={16} />
  );
  return (
    <Box
      component="span"
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: 32,
        height: 32,
        borderRadius: '50%',
        bgcolor: isDone ? 'success.main' : 'wash.neutral',
        color: isDone ? 'background.paper' : item.lock ? 'text.secondary' : 'primary.main',
      }}
    >
      {isDone ? <Check size={18} role="img" aria-label={t(doneText.lesson)} /> : open}
    </Box>
  );
}

interface Props extends ItemProps {
  isCurrent?: boolean;
  /** One more of its facts. */
  extra?: string;
  onSelect: (item: PathItemResponse) => void;
}

export function ItemRow({ item, path, isCurrent = false, extra, onSelect }: Props): ReactNode {
  const { pick } = useLocale();
  return (
    <Box sx={{ bgcolor: isCurrent ? 'brand.tint' : undefined }}>
      <ButtonBase
        aria-current={isCurrent}
        onClick={() => onSelect(item)}
        sx={{
          width: '100%',
          gap: 1.5,
          px: 2,
          py: 1,
          font: 'inherit',
          textAlign: 'start',
          outlineOffset: -2,
          '&:hover': { bgcolor: 'action.hover' },
        }}
      >
        <Mark item={item} />
        <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
          <Typography component="span" variant="body2" sx={{ display: 'block', fontWeight: isCurrent ? 700 : 500 }}>
            <UserText>{pick(item.titleAr, item.title)}</UserText>
          </Typography>
          <ItemFacts item={item} path={path} extra={extra} />
        </Box>
      </ButtonBase>
      {/* It may hold a link, which cannot stand inside the button. */}
      {item.lock && (
        <Typography color="textSecondary" sx={{ pl: 7.5, pr: 2, pb: 1, fontSize: '0.8125rem' }}>
          <ItemLock item={item} path={path} />
        </Typography>
      )}
    </Box>
  );
}
