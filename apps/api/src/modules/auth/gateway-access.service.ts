import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { WebSocketServer } from 'ws';
import { commonErrors, Config, verifyHandshake, type Actor } from '../../platform';
import { AccessGuard } from './access.guard';
import { SessionMiddleware } from './sign-in/session.middleware';

export interface GuardedGateway {
  /** It declares its audience with `@Access`, as a route does, and throws to refuse someone of that audience. */
  verifyClient: (request: Request, caller: Actor) => Promise<void>;
}

/** Nest runs no middleware or guard when a socket opens. This gives that request the checks that a route has. */
@Injectable()
export class GatewayAccessService {
  constructor(
    private readonly config: Config,
    private readonly sessions: SessionMiddleware,
    private readonly guard: AccessGuard,
  ) {}

  /** Call it from the gateway's `afterInit`. A socket is never open to a guest. */
  protect(server: WebSocketServer, gateway: GuardedGateway): void {
    server.options.verifyClient = verifyHandshake(this.config, async (request) => {
      await this.sessions.restoreForSocket(request);
      await this.guard.check(request, gateway.verifyClient);
      if (!request.actor) throw commonErrors.SIGN_IN_REQUIRED();
      await gateway.verifyClient(request, request.actor);
    });
  }
}
