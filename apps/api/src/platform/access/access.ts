import type { AppName, Role } from '@mirqat/domain';
import { applyDecorators, createParamDecorator, SetMetadata, type ExecutionContext } from '@nestjs/common';
import { ApiCookieAuth, ApiExtension } from '@nestjs/swagger';
import type { Request } from 'express';

/**
 * Who may call a route. `staff` is a teacher, a course's assistant, or an admin on the console. Ownership of a particular
 * record is checked by the service behind it.
 */
export type Audience = 'anyone' | 'signed-in' | 'staff' | 'teacher' | 'admin';

/** The signed-in person on whose behalf a service acts. */
export interface Actor {
  id: number;
  role: Role;
  /** True only for an admin calling through the console. */
  hasAdminPowers: boolean;
}

declare module 'express-serve-static-core' {
  interface Request {
    appName: AppName;
    actor?: Actor;
  }
}

export const AUDIENCE = Symbol('audience');

/** Every route and every gateway's `verifyClient` needs one: the guard refuses those that have none. */
export function Access(audience: Audience): MethodDecorator {
  const documented = audience === 'anyone' ? [] : [ApiCookieAuth()];
  return applyDecorators(SetMetadata(AUDIENCE, audience), ApiExtension('x-access', audience), ...documented);
}

export const OPEN_DURING_MAINTENANCE = Symbol('open during maintenance');

/** The route goes on answering while the site is closed for maintenance. Through the console, every route does. */
export const OpenDuringMaintenance = (): MethodDecorator => SetMetadata(OPEN_DURING_MAINTENANCE, true);

/** The caller. Null only on a route that is open to anyone. */
export const Caller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Actor | null => context.switchToHttp().getRequest<Request>().actor ?? null,
);
