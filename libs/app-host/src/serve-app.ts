import { createServer } from 'node:http';
import { ROOM_SOCKET_PATH } from '@mirqat/domain';
import { listen, prepareToDrain, routeUpgrades, runService } from '@mirqat/server-runtime';
import { createHost } from './create-host';
import { readHostConfig } from './host-config';
import type { AppDefinition } from './types';

/** Runs this process as the host of one built app. */
export function serveApp(app: AppDefinition): void {
  runService(async () => {
    const config = readHostConfig(process.env);
    const server = createServer(createHost(app, config));
    const cutSockets = routeUpgrades(server, (path) => (ROOM_SOCKET_PATH.test(path) ? path : null));
    const drain = prepareToDrain(server);
    await listen(server, config.site.host, config.site.ports[app.name]);
    return { stop: () => drain().then(cutSockets) };
  });
}
