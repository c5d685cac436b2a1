import {
  readEnvironment,
  readMoyasarUrl,
  readSiteLayout,
  variable,
  type Environment,
  type SiteLayout,
} from '@mirqat/runtime';

export interface HostConfig {
  site: SiteLayout;
  proxySecret: string;
  /** How many proxies stand in front of this host. Forwarded headers from any further out are not believed. */
  trustedProxies: number;
  /** Where the storefront's checkout may send a card, to get its token. */
  cardTokenOrigin: string;
}

export function readHostConfig(environment: Environment): HostConfig {
  const values = readEnvironment(
    { PROXY_SECRET: variable.secret, TRUSTED_PROXIES: variable.integer(0, 10).default(0) },
    environment,
  );
  return {
    site: readSiteLayout(environment),
    proxySecret: values.PROXY_SECRET,
    trustedProxies: values.TRUSTED_PROXIES,
    cardTokenOrigin: readMoyasarUrl(environment),
  };
}
