import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Response } from 'express';
import { TOTAL_COUNT_HEADER } from './output';
import { EncodedPage, Page } from './paging';

const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

const jsonArrayOf = (items: Uint8Array[]): Buffer =>
  Buffer.concat([OPEN, ...items.flatMap((item) => [COMMA, item]).slice(1), CLOSE]);

/** Nest's link to Express, with less work for each request. */
export class HttpAdapter extends ExpressAdapter {
  private readonly sockets = new Set<Socket>();

  /**
   * Express changes the prototype of each request and response, which sends all code that touches them down V8's slow
   * path and leaves garbage in the old heap. Made with that prototype to begin with, they need no change.
   */
  override initHttpServer(): void {
    const express = this.getInstance<Express>();
    class ApiRequest extends IncomingMessage {}
    class ApiResponse<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
    Object.setPrototypeOf(ApiRequest.prototype, express.request);
    Object.setPrototypeOf(ApiResponse.prototype, express.response);
    Object.assign(express, { request: ApiRequest.prototype, response: ApiResponse.prototype });
    const server = createServer({ IncomingMessage: ApiRequest, ServerResponse: ApiResponse }, express);
    server.on('connection', (socket: Socket) => {
      this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    });
    this.setHttpServer(server);
  }

  /** Sends a page as an array with its total in a header, and null as JSON rather than as an empty body. */
  override reply(response: Response, body: unknown, statusCode?: number): unknown {
    if (body instanceof Page) response.set(TOTAL_COUNT_HEADER, String(body.total));
    if (body instanceof EncodedPage) return response.type('json').send(jsonArrayOf(body.items));
    if (body instanceof Page) return super.reply(response, body.items, statusCode);
    if (body === null) return super.reply(response.type('json'), 'null', statusCode);
    return super.reply(response, body, statusCode);
  }

  /** A paused video would hold its connection open for as long as it liked. */
  override close(): Promise<unknown> | undefined {
    for (const socket of this.sockets) socket.destroy();
    return super.close();
  }
}
