import { once } from 'node:events';
import { Server as HttpServer } from 'node:http';
import type { Server } from 'node:net';
import { StartupError } from './startup-error';
import { dropUnreadBodies } from './unread-bodies';
import { explainUnreadableRequests } from './unreadable-requests';

/** Node's own five minutes would cut off a 100 MB video on a slow line. */
const LONGEST_REQUEST_MS = 60 * 60 * 1000;
/** Longer than proxies keep an idle connection, so that none sends a request down one that is being closed. */
const KEEP_IDLE_MS = 125_000;

export async function listen(server: Server, host: string, port: number): Promise<void> {
  if (server instanceof HttpServer) {
    Object.assign(server, { requestTimeout: LONGEST_REQUEST_MS, keepAliveTimeout: KEEP_IDLE_MS });
    dropUnreadBodies(server as HttpServer);
    explainUnreadableRequests(server as HttpServer);
  }
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that holds it, or set PORT to the first of four free ports.`
        : `Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`,
    );
  }
}
