import { createHmac } from 'node:crypto';
import type { IceServer } from '@mirqat/domain';
import type { IceSettings } from '../../../platform';

const CREDENTIAL_SECONDS = 60 * 60;

/** TURN credentials in the form of coturn's `use-auth-secret`. Each link is given fresh ones. */
export function iceServersFor({ stunUrls, turn }: IceSettings, userId: number, now: Date): IceServer[] {
  const stun = stunUrls.length > 0 ? [{ urls: stunUrls }] : [];
  if (!turn) return stun;
  const username = `${Math.floor(now.getTime() / 1000) + CREDENTIAL_SECONDS}:${userId}`;
  const credential = createHmac('sha1', turn.secret).update(username).digest('base64');
  return [...stun, { urls: turn.urls, username, credential }];
}
