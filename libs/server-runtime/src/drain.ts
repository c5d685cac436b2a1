import type { Server, ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_DRAIN_MS = 10_000;
/** A proxy may already have sent a request down a connection that looks idle here. */
const QUIET_MS = 500;
const LOOK_EVERY_MS = 25;

/** A paused video would hold its connection to the end, and its player asks again for the part that it lacks. */
const isResumable = (response: ServerResponse): boolean => response.hasHeader('accept-ranges');

/**
 * Call before the server listens. Gives a function that refuses new connections, which a proxy can safely send to
 * another replica, and lets the requests under way finish.
 */
export function prepareToDrain(server: Server): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  let isDraining = false;
  let lastEndedAt = -Infinity;

  function forget(this: ServerResponse): void {
    underWay.delete(this);
    lastEndedAt = performance.now();
  }

  server.prependListener('request', (_request, response) => {
    if (isDraining) response.shouldKeepAlive = false;
    underWay.add(response.on('close', forget));
  });

  return async () => {
    isDraining = true;
    // The HTTP server's own `close` would also cut its idle connections at once.
    NetServer.prototype.close.call(server);
    for (const response of underWay) response.shouldKeepAlive = false;
    const deadline = performance.now() + LONGEST_DRAIN_MS;
    const isBusy = (): boolean => ![...underWay].every(isResumable) || performance.now() - lastEndedAt < QUIET_MS;
    while (isBusy() && performance.now() < deadline) await sleep(LOOK_EVERY_MS);
    server.closeAllConnections();
  };
}
