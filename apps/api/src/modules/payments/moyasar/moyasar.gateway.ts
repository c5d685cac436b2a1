import { setTimeout as sleep } from 'node:timers/promises';
import { ACCOUNT_REFUSALS, type MinorUnits } from '@mirqat/domain';
import { z } from 'zod';
import { DAY_MS, SECOND_MS, type MoyasarSettings } from '../../../platform';
import {
  AccountRefusal,
  GatewayRefusal,
  PaymentGateway,
  type Charge,
  type GatewayPayment,
} from '../gateway/payment-gateway';
import { moyasarPage, moyasarPayment, readPayment, unitsPerHundredth } from './moyasar-payment';

const PAUSES_MS = [250, 1000];
const LONGEST_PAUSE_MS = 3000;

const moyasarError = z.object({ type: z.string(), message: z.string().nullish() });

/** Status 0 stands for no answer, and a null body for one that is not JSON. */
interface Answer {
  status: number;
  body: unknown;
  retryAfterMs: number;
}

const isSuccess = ({ status }: Answer): boolean => status >= 200 && status < 300;
const isUnknown = ({ status }: Answer): boolean => status === 0 || status >= 500;
const isThrottled = ({ status }: Answer): boolean => status === 429;
const errorIn = ({ body }: Answer): z.infer<typeof moyasarError> | undefined => moyasarError.safeParse(body).data;

function describe(answer: Answer): string {
  const error = errorIn(answer);
  if (answer.status === 0) return 'Moyasar did not answer';
  return `Moyasar answered ${answer.status}${error ? ` ${error.type}: ${error.message ?? ''}` : ''}`;
}

const refusalOf = (answer: Answer): GatewayRefusal =>
  new (ACCOUNT_REFUSALS.includes(answer.status) ? AccountRefusal : GatewayRefusal)(describe(answer));

export class MoyasarGateway extends PaymentGateway {
  readonly name = 'moyasar';
  readonly isTest: boolean;
  readonly tokens: { url: string; publishableKey: string };

  constructor(
    private readonly settings: MoyasarSettings,
    private readonly storefrontUrl: string,
  ) {
    super();
    this.isTest = settings.secretKey.startsWith('sk_test_');
    this.tokens = { url: `${settings.apiUrl}/v1/tokens`, publishableKey: settings.publishableKey };
  }

  /** The browser's call without a card: a key that works gets as far as having its fields refused. */
  async checkTokens(): Promise<void> {
    const answer = await this.send('/tokens', { save_only: true }, this.settings.publishableKey);
    if (answer.status === 400 || answer.status === 422 || isSuccess(answer)) return;
    throw isUnknown(answer) ? new Error(describe(answer)) : refusalOf(answer);
  }

  /** `given_id` makes it safe to repeat. */
  async charge({ paymentId, amount, currency, label, source: token, returnUrl }: Charge): Promise<void> {
    if (typeof token !== 'string') throw new GatewayRefusal('Card details must never be sent from the server');
    const answers = await this.repeat((answer) => isUnknown(answer) || isThrottled(answer), '/payments', {
      given_id: paymentId,
      amount: amount * unitsPerHundredth(currency),
      currency,
      description: label.description,
      metadata: {
        order_number: label.orderNumber,
        subject_type: label.subjectType,
        subject_id: String(label.subjectId),
        buyer_id: String(label.buyerId),
      },
      callback_url: this.storefrontUrl + returnUrl,
      // Moyasar's own coupons would change the amount charged.
      apply_coupon: false,
      source: { type: 'token', token, '3ds': true, manual: false },
    });
    const [last] = answers;
    if (isSuccess(last) || errorIn(last)?.type === 'used_given_id') return;
    throw answers.some(isUnknown) ? new Error(describe(last)) : refusalOf(last);
  }

  async find(paymentId: string): Promise<GatewayPayment | null> {
    const [answer] = await this.repeat(
      (tried) => isUnknown(tried) || isThrottled(tried) || tried.body === null,
      `/payments/${paymentId}`,
    );
    // A 404 that is not Moyasar's own, such as a proxy's page, says nothing about the payment.
    if (answer.status === 404 && errorIn(answer)) return null;
    if (!isSuccess(answer)) throw new Error(describe(answer));
    return readPayment(moyasarPayment.parse(answer.body));
  }

  async *listSince(moment: Date): AsyncGenerator<GatewayPayment> {
    // A plain day, and an early one: Moyasar does not say in which zone it reads it, or whether the day itself counts.
    const day = new Date(moment.getTime() - 2 * DAY_MS).toISOString().slice(0, 10);
    const filters: Record<string, string>[] = [{ 'created[gt]': day }, { status: 'refunded' }, { status: 'voided' }];
    for (const filter of filters) {
      for (let page: number | null | undefined = 1; page;) {
        const [answer] = await this.repeat(
          (tried) => isUnknown(tried) || isThrottled(tried) || tried.body === null,
          `/payments?${new URLSearchParams({ ...filter, page: String(page) }).toString()}`,
        );
        if (!isSuccess(answer)) throw new Error(describe(answer));
        const { payments, meta } = moyasarPage.parse(answer.body);
        yield* payments.map(readPayment);
        page = meta.next_page;
      }
    }
  }

  /** It has no idempotency key, so it is repeated only after a 429, which does nothing. */
  async refund({ id, currency }: Pick<GatewayPayment, 'id' | 'currency'>, amount: MinorUnits): Promise<void> {
    const [answer] = await this.repeat(isThrottled, `/payments/${id}/refund`, {
      amount: amount * unitsPerHundredth(currency),
    });
    if (isSuccess(answer)) return;
    const isRefused = errorIn(answer) && !isUnknown(answer) && !isThrottled(answer);
    throw isRefused ? new GatewayRefusal(describe(answer)) : new Error(describe(answer));
  }

  /** Every answer, the last first. */
  private async repeat(
    isWorthRepeating: (answer: Answer) => boolean,
    path: string,
    body?: object,
  ): Promise<[Answer, ...Answer[]]> {
    const answers: [Answer, ...Answer[]] = [await this.send(path, body)];
    for (const pause of PAUSES_MS) {
      if (!isWorthRepeating(answers[0])) break;
      await sleep(Math.min(Math.max(pause, answers[0].retryAfterMs), LONGEST_PAUSE_MS));
      answers.unshift(await this.send(path, body));
    }
    return answers;
  }

  private async send(path: string, body?: object, key = this.settings.secretKey): Promise<Answer> {
    const { apiUrl, timeoutMs } = this.settings;
    try {
      const response = await fetch(`${apiUrl}/v1${path}`, {
        method: body ? 'POST' : 'GET',
        // Its firewall turns away some default user agents.
        headers: {
          authorization: `Basic ${btoa(`${key}:`)}`,
          'content-type': 'application/json',
          'user-agent': 'Mirqat',
        },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs),
      });
      const retryAfterMs = (Number(response.headers.get('retry-after')) || 0) * SECOND_MS;
      return { status: response.status, body: await response.json().catch(() => null), retryAfterMs };
    } catch {
      return { status: 0, body: null, retryAfterMs: 0 };
    }
  }
}
