import { api, useGetMyShelfQuery, type ShelfResponse, type StoreDispatch } from '@mirqat/api-client';
import { useAskToSignIn, useCurrentUser, useInviteToSignIn } from '@mirqat/app-shell';
import { asFailure, useLocale, useToasts } from '@mirqat/ui-rtl';
import { IconButton, type IconButtonProps } from '@mui/material';
import { Heart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { text } from './text';

const EMPTY_SHELF: ShelfResponse = { enrolledIds: [], wishedIds: [] };

/** The courses that the visitor owns or wishes for. */
export function useShelf(): ShelfResponse {
  const { user } = useCurrentUser();
  const { data } = useGetMyShelfQuery(undefined, { skip: !user });
  return user && data ? data : EMPTY_SHELF;
}

export function WishButton({
  courseId: id,
  isWished,
  sx,
}: {
  courseId: number;
  isWished: boolean;
  sx?: IconButtonProps['sx'];
}): ReactNode {
  const { t } = useLocale();
  const [toasts, askToSignIn] = [useToasts(), useAskToSignIn()];
  const [{ user }, invite] = [useCurrentUser(), useInviteToSignIn()];
  const dispatch = useDispatch<StoreDispatch>();
  const [isBusy, setIsBusy] = useState(false);

  async function toggle(): Promise<void> {
    const endpoint = isWished ? api.endpoints.removeFromWishlist : api.endpoints.addToWishlist;
    setIsBusy(true);
    const { error } = await dispatch(endpoint.initiate({ id }, { track: false }));
    setIsBusy(false);
    if (asFailure(error)?.statusCode === 401) askToSignIn();
    else if (error) toasts.failure(error);
  }

  return (
    <IconButton
      aria-label={t(text.wishFor)}
      aria-pressed={isWished}
      color="primary"
      onClick={() => (user === null ? invite() : void (isBusy || toggle()))}
      sx={sx}
    >
      <Heart size={20} fill={isWished ? 'currentColor' : 'none'} />
    </IconButton>
  );
}
