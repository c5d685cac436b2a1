import type { IncomingMessage, Server } from 'node:http';

/** A client that sends nothing for this long has seen the answer, or has gone. */
const SILENCE_MS = 30_000;

function dropRest(request: IncomingMessage): void {
  // Node drops a body that nobody began to read, but leaves paused one whose reader gave up.
  request.unpipe().removeAllListeners('data').removeAllListeners('readable').resume();
  if (request.complete) return;
  // Node is about to close a connection that is not kept alive, which would reset it under the client and lose the answer.
  const { socket } = request;
  let isClosing = false;
  socket.destroySoon = (): void => {
    isClosing = true;
    socket.setTimeout(SILENCE_MS);
  };
  request.once('end', () => {
    Reflect.deleteProperty(socket, 'destroySoon');
    if (isClosing) socket.destroySoon();
  });
}

/** A browser reads an answer only once it has sent its whole body, so whatever follows an early answer is read and dropped. */
export function dropUnreadBodies(server: Server): void {
  server.prependListener('request', (request, response) => {
    const { 'content-length': length, 'transfer-encoding': encoding } = request.headers;
    if (length ?? encoding) response.prependOnceListener('finish', () => dropRest(request));
  });
}
