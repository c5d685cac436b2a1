import { once } from 'node:events';
import type { Server } from 'node:net';
import { StartupError } from './startup-error';

export async function listen(server: Server, host: string, port: number): Promise<void> {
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
