import { once } from 'node:events';
import { createServer } from 'node:http';
import { listen, runService } from '@mirqat/runtime';
import { createHost } from './create-host';
import { readHostConfig } from './host-config';
import type { AppDefinition } from './types';

/** Runs this process as the host of one built app. */
export function serveApp(app: AppDefinition): void {
  runService(async () => {
    const config = readHostConfig(process.env);
    const server = createServer(createHost(app, config));
    await listen(server, config.site.host, config.site.ports[app.name]);
    return {
      async stop() {
        server.close().closeAllConnections();
        await once(server, 'close');
      },
    };
  });
}
