import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { AUDIENCE, commonErrors, type Audience } from '../../platform';
import { authErrors } from './auth.errors';
import { signInOf, SignIns } from './sign-ins.service';

/** Guards every route, and refuses one that does not say who may call it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly signIns: SignIns,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const audience = this.reflector.get<Audience | undefined>(AUDIENCE, context.getHandler());
    if (!audience) throw commonErrors.FORBIDDEN();

    const request = context.switchToHttp().getRequest<Request>();
    const isConsole = request.appName === 'admin';
    // Decided by the matched route, so no spelling of the path gets around it.
    if (audience === 'admin' && !isConsole) throw commonErrors.NOT_FOUND();

    const user = signInOf(request)?.user;
    if (user) {
      request.actor = { id: user.id, role: user.role, hasAdminPowers: user.role === 'admin' && isConsole };
      await this.signIns.extend(request);
    }
    if (audience === 'anyone') return true;
    if (!user) throw commonErrors.SIGN_IN_REQUIRED();
    if (audience === 'teacher' && user.role !== 'teacher') throw authErrors.TEACHERS_ONLY();
    if (audience === 'admin' && user.role !== 'admin') throw authErrors.ADMINS_ONLY();
    return true;
  }
}
