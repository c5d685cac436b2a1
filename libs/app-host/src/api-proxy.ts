import { Agent, ServerResponse, type IncomingMessage } from 'node:http';
import {
  APP_HEADER,
  APP_SECRET_HEADER,
  definePhrases,
  I18N_OPTIONS,
  ROOM_SOCKET_PATH,
  translate,
  type AppName,
} from '@mirqat/domain';
import type { UpgradeListener } from '@mirqat/server-runtime';
import type { Express, Handler, Request } from 'express';
import { createProxyMiddleware, type RequestHandler } from 'http-proxy-middleware';
import { createInstance } from 'i18next';
import type { HostConfig } from './host-config';

export function appHeaders(app: AppName, config: HostConfig): Record<string, string> {
  return { [APP_HEADER]: app, [APP_SECRET_HEADER]: config.proxySecret };
}

/** Shorter than any server or balancer keeps an idle connection, so a closing one is never reused. */
const IDLE_SOCKET_MS = 4000;

const i18n = createInstance();
void i18n.init(I18N_OPTIONS);

const text = definePhrases('host', {
  unreachable: {
    ar: 'الخدمة غير متاحة الآن. حاول مرة أخرى بعد قليل.',
    en: 'The service is unavailable. Try again shortly.',
  },
});

/** The API's own error shape, for when it cannot speak for itself. */
function unreachable(request: IncomingMessage): string {
  const message = translate(i18n, text.unreachable, {
    language: request.headers['accept-language'] === 'en' ? 'en' : 'ar',
  });
  return JSON.stringify({ statusCode: 503, error: 'Service Unavailable', code: 'API_UNREACHABLE', message });
}

/** Passes `/api` on, naming this app and the client's address in place of whatever the client claimed. */
export function apiProxy(app: AppName, config: HostConfig): RequestHandler<Request> {
  const target = config.site.urls.api;
  return createProxyMiddleware<Request>({
    target,
    agent: target.startsWith('http:') ? new Agent({ keepAlive: true, timeout: IDLE_SOCKET_MS }) : undefined,
    headers: appHeaders(app, config),
    on: {
      proxyRes(answer: IncomingMessage, request, response) {
        const { socket } = answer;
        answer.once('end', () => {
          if (request.readableEnded) return;
          // An upload was refused early, so the API has no use for the rest.
          request.unpipe();
          socket.destroy();
        });
        // Otherwise a viewer who leaves keeps the API streaming, and an API that dies leaves the viewer waiting.
        response.once('close', () => answer.complete || answer.destroy());
        answer.once('error', () => response.destroy());
      },
      error(_error, request, response) {
        if (response instanceof ServerResponse && !response.headersSent) {
          response
            .writeHead(503, { 'content-type': 'application/json', 'cache-control': 'no-store' })
            .end(unreachable(request));
        } else response.destroy();
      },
    },
  });
}

/** Passes a room's WebSocket on in the same way, and drops any other. */
export function socketProxy(app: AppName, config: HostConfig, host: Express): UpgradeListener {
  const restate = clientRestater(app, config);
  const proxy = createProxyMiddleware({
    target: config.site.urls.api,
    headers: appHeaders(app, config),
    on: { error: (_error, request) => request.socket.destroy() },
  });
  return (request, socket, head) => {
    if (!ROOM_SOCKET_PATH.test(request.url ?? '')) {
      socket.destroy();
      return;
    }
    // This request never passes through Express, which gives every other one this prototype and with it `ip`.
    restate(Object.setPrototypeOf(request, host.request) as Request);
    proxy.upgrade(request, socket, head);
  };
}

/** Express has already decided, from `TRUSTED_PROXIES`, which of the forwarded headers to believe. */
function clientRestater(app: AppName, config: HostConfig): (request: Request) => void {
  const address = new URL(config.site.urls[app]);
  return (request) => {
    const { ip = '', protocol, headers } = request;
    headers['x-forwarded-for'] = ip;
    // An https address gets a secure cookie even if the proxy that ends TLS does not say so, or is not trusted.
    headers['x-forwarded-proto'] = address.protocol === 'https:' && headers.host === address.host ? 'https' : protocol;
    delete headers['x-forwarded-host'];
  };
}

export function restateClient(app: AppName, config: HostConfig): Handler {
  const restate = clientRestater(app, config);
  return (request, _response, next) => {
    restate(request);
    next();
  };
}
