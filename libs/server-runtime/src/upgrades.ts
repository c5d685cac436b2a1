import { ServerResponse, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';

const upgrades = new WeakSet<IncomingMessage>();

/** Some clients offer HTTP/2 on every request. Node stops reading one that offers anything, so it is fed in again. */
function declineOffer(server: Server, request: IncomingMessage, socket: Socket, head: Buffer): void {
  const { method = '', url = '', httpVersion, rawHeaders } = request;
  const headers = rawHeaders.flatMap((name, index) =>
    index % 2 === 0 && name.toLowerCase() !== 'upgrade' ? [`${name}: ${rawHeaders[index + 1] ?? ''}`] : [],
  );
  const start = [`${method} ${url} HTTP/${httpVersion}`, ...headers, '\r\n'].join('\r\n');
  socket.unshift(Buffer.concat([Buffer.from(start, 'latin1'), head]));
  server.emit('connection', socket);
}

/**
 * Hands a WebSocket's opening request to the server's ordinary handlers, so that the same checks apply to it.
 * `route` gives the address to handle it under, or null to drop it. Gives a function that cuts the open sockets.
 */
export function routeUpgrades(server: Server, route: (path: string) => string | null): () => void {
  const open = new Set<Socket>();
  server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      declineOffer(server, request, socket, head);
      return;
    }
    socket.on('error', () => socket.destroy());
    const url = request.method === 'GET' ? route(request.url ?? '') : null;
    // A socket that is still answering an earlier request cannot take another response.
    if (url === null || Reflect.get(socket, '_httpMessage')) {
      socket.destroy();
      return;
    }
    open.add(socket.once('close', () => open.delete(socket)));
    if (head.length > 0) socket.unshift(head);
    upgrades.add(Object.assign(request, { url }));
    const response = Object.assign(new ServerResponse(request), { shouldKeepAlive: false });
    response.once('finish', () => socket.destroySoon()).assignSocket(socket);
    server.emit('request', request, response);
  });
  return () => open.forEach((socket) => socket.destroy());
}

export const isUpgrade = (request: IncomingMessage): boolean => upgrades.has(request);

/** Takes the socket of an upgrade away from its HTTP response. */
export function takeSocket(response: ServerResponse): Socket {
  const { socket } = response.req;
  response.detachSocket(socket);
  return socket;
}
