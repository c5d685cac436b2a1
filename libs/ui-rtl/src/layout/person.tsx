import { fullName, imageAtWidth } from '@mirqat/domain';
import { Avatar, Box, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { UserText } from './user-text';

interface Someone {
  firstName: string;
  lastName: string;
  profileImageUrl: string | null;
}

export function PersonAvatar({ person, size = 40 }: { person: Someone; size?: number }): ReactNode {
  const url = person.profileImageUrl;
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  return (
    <Avatar
      aria-hidden
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.42,
        fontWeight: 700,
        bgcolor: 'brand.tint',
        color: 'primary.main',
        '& img': { objectFit: 'cover' },
      }}
    >
      {/* Given a `src`, Avatar would fetch the picture at once, wherever it is on the page. */}
      {url && url !== brokenUrl ? (
        <img
          src={imageAtWidth(url, size > 56 ? 640 : 160)}
          alt=""
          width={size}
          height={size}
          loading="lazy"
          onError={() => setBrokenUrl(url)}
        />
      ) : (
        /[\p{L}\p{N}]/u.exec(person.firstName)?.[0]
      )}
    </Avatar>
  );
}

/** An avatar and a name, with an optional line below. */
export function Person({ person, detail, size }: { person: Someone; detail?: ReactNode; size?: number }): ReactNode {
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', minWidth: 0 }}>
      <PersonAvatar person={person} size={size} />
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="subtitle1" component="div">
          <UserText>{fullName(person)}</UserText>
        </Typography>
        {detail && (
          <Typography variant="body2" component="div" color="textSecondary">
            {detail}
          </Typography>
        )}
      </Box>
    </Stack>
  );
}
