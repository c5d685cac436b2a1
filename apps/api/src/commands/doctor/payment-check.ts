import { randomUUID } from 'node:crypto';
import { MoyasarGateway } from '../../modules/payments';
import { describeFault, type Config } from '../../platform';
import { failed, ok, warn, type Finding } from './finding';

/** Neither call moves money: one looks up a payment that cannot exist, and the other asks for a token with no card. */
export async function checkPayments({ moyasar, site, allowsSandboxPayments }: Config): Promise<Finding> {
  if (!moyasar) {
    return allowsSandboxPayments
      ? warn('the sandbox, which takes no real money')
      : failed('production needs PAYMENT_GATEWAY=moyasar, or ALLOW_SANDBOX_PAYMENTS=true');
  }
  const gateway = new MoyasarGateway(moyasar, site.urls.storefront);
  const calls = { MOYASAR_SECRET_KEY: gateway.find(randomUUID()), MOYASAR_PUBLISHABLE_KEY: gateway.checkTokens() };
  const faults = await Promise.all(
    Object.entries(calls).map(([key, call]) =>
      call.then(
        () => [],
        (error: unknown) => [`${key}: ${describeFault(error)}`],
      ),
    ),
  );
  if (faults.flat().length > 0) return failed(faults.flat().join('; '));
  return gateway.isTest ? warn('Moyasar accepts both keys, which are test keys') : ok('Moyasar accepts both live keys');
}
