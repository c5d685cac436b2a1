import { isIPv6 } from 'node:net';
import type { Request } from 'express';

const [GROUPS, NETWORK_GROUPS] = [8, 4];

/** Whom a limit by address counts. One IPv6 subscriber holds a whole /64, and could take a new address for each guess. */
export function networkOf({ ip = '' }: Request): string {
  // With a dot it is an IPv4 address, as a socket that takes both kinds writes it.
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(GROUPS - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, NETWORK_GROUPS)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
