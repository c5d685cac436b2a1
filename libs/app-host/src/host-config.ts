import {
  readEnvironment,
  readMoyasarUrl,
  readSiteLayout,
  refuseWeakSecrets,
  variable,
  type Environment,
  type SiteLayout,
} from '@mirqat/server-runtime';

export interface HostConfig {
  /** Off, every page is rendered anew and the API is asked for the settings each time. */
  caches: boolean;
  site: SiteLayout;
  proxySecret: string;
  /** How many proxies stand in front of this host. Forwarded headers from any further out are not believed. */
  trustedProxies: number;
  /** Where the storefront's checkout may send a card, to get its token. */
  cardTokenOrigin: string;
  /** Where the API sends a player for its video, if the file store serves it. */
  filesOrigin: string | null;
}

export function readHostConfig(environment: Environment): HostConfig {
  const values = readEnvironment(
    {
      PROXY_SECRET: variable.secret,
      TRUSTED_PROXIES: variable.integer(0, 10).default(0),
      S3_PUBLIC_URL: variable.address.optional(),
    },
    environment,
  );
  refuseWeakSecrets(environment, ['PROXY_SECRET']);
  return {
    caches: readEnvironment({ CACHE: variable.flag.default(true) }, environment).CACHE,
    site: readSiteLayout(environment),
    proxySecret: values.PROXY_SECRET,
    trustedProxies: values.TRUSTED_PROXIES,
    cardTokenOrigin: readMoyasarUrl(environment),
    filesOrigin: values.S3_PUBLIC_URL ?? null,
  };
}
