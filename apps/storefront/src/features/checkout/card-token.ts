import type { CardTokensResponse } from '@mirqat/api-client';
import {
  ACCOUNT_REFUSALS,
  parseCardCode,
  parseCardExpiry,
  parseCardNumber,
  paymentsUnavailable,
  type Phrase,
} from '@mirqat/domain';
import type { Translate } from '@mirqat/ui-rtl';
import { text } from './text';

export type TypedCard = Record<'holderName' | 'number' | 'expiry' | 'cvv', string>;

const TIMEOUT_MS = 30_000;

function adviceFor(status = 0): Phrase {
  if (ACCOUNT_REFUSALS.includes(status)) return paymentsUnavailable;
  return status === 400 || status === 422 ? text.cardRefused : text.gatewayUnreachable;
}

/** Sends the card straight to the gateway, so that it never reaches our servers. A token serves one attempt. */
export async function exchangeForToken(
  { url, publishableKey }: CardTokensResponse,
  card: TypedCard,
  t: Translate,
  onAccountRefused: (status: number) => void,
): Promise<string> {
  const expiry = parseCardExpiry(card.expiry);
  const answer = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    body: JSON.stringify({
      publishable_api_key: publishableKey,
      save_only: true,
      callback_url: location.origin + location.pathname,
      name: card.holderName.trim(),
      number: parseCardNumber(card.number),
      month: expiry?.month,
      year: expiry?.year,
      cvc: parseCardCode(card.cvv),
    }),
  }).catch(() => null);
  const token = (await answer?.json().catch(() => null)) as { id?: unknown } | null | undefined;
  if (answer?.ok && typeof token?.id === 'string') return token.id;
  if (answer && ACCOUNT_REFUSALS.includes(answer.status)) onAccountRefused(answer.status);
  const message = t(adviceFor(answer?.status));
  throw Object.assign(new Error('The gateway gave no token'), { statusCode: 400, code: 'NO_TOKEN', message });
}
