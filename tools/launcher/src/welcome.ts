import type { Environment, SiteLayout } from '@mirqat/server-runtime';
import type { ServiceDetails } from './service';

export function printWelcome(
  { urls }: SiteLayout,
  environment: Environment,
  { demoAccounts = [] }: ServiceDetails,
): void {
  console.log(`
Mirqat is running. Stop it with Ctrl+C.

  Storefront      ${urls.storefront}
  Teacher portal  ${urls.teacher}
  Admin console   ${urls.admin}
`);
  if (demoAccounts.length === 0) return;
  console.log(`  Demo accounts   ${demoAccounts.join(', ')}\n  Password        ${environment.DEMO_PASSWORD ?? ''}\n`);
}
