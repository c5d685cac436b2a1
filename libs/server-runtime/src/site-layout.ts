import type { AppName } from '@mirqat/domain';
import { z } from 'zod';
import { readEnvironment, variable, type Environment } from './environment';

export type ServiceName = AppName | 'api';

/** Where each process listens, and the address by which others reach it. */
export interface SiteLayout {
  host: string;
  ports: Record<ServiceName, number>;
  urls: Record<ServiceName, string>;
}

const DEFAULT_PORT = 4200;
const HIGHEST_BASE_PORT = 65_532;

export function readSiteLayout(environment: Environment): SiteLayout {
  const settings = readEnvironment(
    {
      HOST: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address').default('127.0.0.1'),
      PORT: variable.integer(1, HIGHEST_BASE_PORT).default(DEFAULT_PORT),
      STOREFRONT_URL: variable.address.optional(),
      TEACHER_URL: variable.address.optional(),
      CONSOLE_URL: variable.address.optional(),
      API_URL: variable.address.optional(),
    },
    environment,
  );
  const { HOST: host, PORT: port } = settings;
  const ports = { storefront: port, teacher: port + 1, admin: port + 2, api: port + 3 };
  const local = (service: ServiceName): string => `http://${reachableName(host)}:${ports[service]}`;
  return {
    host,
    ports,
    urls: {
      storefront: settings.STOREFRONT_URL ?? local('storefront'),
      teacher: settings.TEACHER_URL ?? local('teacher'),
      admin: settings.CONSOLE_URL ?? local('admin'),
      api: settings.API_URL ?? local('api'),
    },
  };
}

function reachableName(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}
