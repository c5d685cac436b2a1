import type { LessonResponse } from '@mirqat/api-client';
import { FileIcon, FileName, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Link, Stack, Typography } from '@mui/material';
import { ExternalLink, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

const ICON = { size: 18, 'aria-hidden': true, style: { flexShrink: 0 } };

export function LessonMaterials({ materials }: { materials: LessonResponse['materialList'] }): ReactNode {
  const { t, format } = useLocale();
  return (
    <Box>
      <Typography variant="h3">{t(text.materials)}</Typography>
      <Stack component="ul" spacing={1} sx={{ m: 0, mt: 1, p: 0, listStyle: 'none' }}>
        {materials.map(({ type, name, url, size }, index) => {
          const Icon = type === 'link' ? ExternalLink : StickyNote;
          return (
            <Stack component="li" key={index} direction="row" sx={{ alignItems: 'center', gap: 1 }}>
              {type === 'file' ? <FileIcon name={name} {...ICON} /> : <Icon {...ICON} />}
              <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
                {url ? (
                  <Link href={url} {...(type === 'link' && { target: '_blank', rel: 'noopener noreferrer nofollow' })}>
                    {type === 'file' ? <FileName>{name}</FileName> : <UserText>{name}</UserText>}
                  </Link>
                ) : (
                  <UserText>{name}</UserText>
                )}
              </Box>
              {size !== null && (
                <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
                  {format.bytes(size)}
                </Typography>
              )}
            </Stack>
          );
        })}
      </Stack>
    </Box>
  );
}
