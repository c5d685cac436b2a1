import { createServer } from 'node:http';
import { listen, onWebSocketRequest, prepareToDrain, runService } from '@mirqat/server-runtime';
import { socketProxy } from './api-proxy';
import { createHost } from './create-host';
import { readHostConfig } from './host-config';
import type { AppDefinition } from './types';

/** Runs this process as the host of one built app. */
export function serveApp(app: AppDefinition): void {
  runService(async () => {
    const config = readHostConfig(process.env);
    const host = createHost(app, config);
    const server = createServer(host);
    const cutSockets = onWebSocketRequest(server, socketProxy(app.name, config, host));
    const drain = prepareToDrain(server);
    await listen(server, config.site.host, config.site.ports[app.name]);
    return { stop: () => drain().then(cutSockets) };
  });
}
