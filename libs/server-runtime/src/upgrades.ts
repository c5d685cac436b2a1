import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';

export type UpgradeListener = (request: IncomingMessage, socket: Socket, head: Buffer) => void;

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
 * Calls the listener for each request that opens a WebSocket. It must take the socket over or destroy it, or the client
 * is left waiting. Gives a function that cuts the open sockets.
 */
export function onWebSocketRequest(server: Server, listener: UpgradeListener): () => void {
  const open = new Set<Socket>();
  server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      declineOffer(server, request, socket, head);
      return;
    }
    socket.on('error', () => socket.destroy());
    open.add(socket.once('close', () => open.delete(socket)));
    if (request.method === 'GET') listener(request, socket, head);
    else socket.destroy();
  });
  return () => open.forEach((socket) => socket.destroy());
}
