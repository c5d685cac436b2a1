import type { Server } from 'node:http';
import { onWebSocketRequest } from '@mirqat/server-runtime';
import type { INestApplication } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { Request } from 'express';
import type { ServerOptions, WebSocketServer } from 'ws';
import { parseId } from './input';

/** The event under which a gateway gets every text frame, as parsed JSON. */
export const FRAME_EVENT = 'frame';

/** A socket's address is its gateway's path and then the id of a record. */
const ADDRESS = /^(?<path>[^?]*)\/(?<id>\d+)(?:\?.*)?$/;

/** The id at the end of a socket's address. */
export const socketIdOf = (request: Request): number => parseId(ADDRESS.exec(request.url)?.groups?.['id']);

/** Nest's link to `ws`, fitted to our addresses and our flat frames. */
export class SocketAdapter extends WsAdapter {
  constructor(app: INestApplication) {
    // The adapter ignores a frame for which this throws or gives nothing.
    super(app, {
      messageParser: (data) =>
        typeof data === 'string' ? { event: FRAME_EVENT, data: JSON.parse(data) as unknown } : undefined,
    });
  }

  /** A gateway refuses everyone until its access checks replace this `verifyClient`. */
  override create(port: number, options?: Pick<ServerOptions, 'path'>): unknown {
    return super.create(port, { ...options, verifyClient: () => false });
  }

  /** `ws` has already closed a socket whose frame was too large or broken, and a client must not be able to fill the log. */
  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    return server.on('connection', (socket) => socket.on('error', () => undefined));
  }

  /** Nest's own listener matches only whole paths, and would drop an ordinary request that offers another protocol. */
  protected override ensureHttpServerExists(port: number, httpServer: Server): Server {
    if (this.httpServersRegistry.has(port)) return httpServer;
    this.httpServersRegistry.set(port, httpServer);
    onWebSocketRequest(httpServer, (request, socket, head) => {
      const path = ADDRESS.exec(request.url ?? '')?.groups?.['path'];
      const servers = (this.wsServersRegistry.get(port) ?? []) as WebSocketServer[];
      const server = servers.find((one) => one.path === path);
      if (server) server.handleUpgrade(request, socket, head, (client) => server.emit('connection', client, request));
      else socket.destroy();
    });
    return httpServer;
  }
}
