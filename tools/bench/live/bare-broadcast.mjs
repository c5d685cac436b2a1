// The floor for a room's chat: a server that sends each frame on to everyone, and does nothing else.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => process.send?.(server.address() ?? ''));
server.on('connection', (socket) =>
  socket.on('message', (data) => server.clients.forEach((client) => client.send(data, { binary: false }))),
);
