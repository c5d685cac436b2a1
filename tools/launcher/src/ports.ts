import { once } from 'node:events';
import { createServer } from 'node:net';
import { listen, type SiteLayout } from '@mirqat/server-runtime';

/** Checked before anything starts, so that a taken port is reported once and costs no waiting. */
export async function assertPortsFree({ host, ports }: SiteLayout): Promise<void> {
  for (const port of Object.values(ports)) {
    const server = createServer((socket) => socket.destroy());
    await listen(server, host, port);
    await once(server.close(), 'close');
  }
}
