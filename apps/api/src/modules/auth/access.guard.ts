import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { AUDIENCE, commonErrors, OPEN_DURING_MAINTENANCE, type Audience } from '../../platform';
import { SettingsService } from '../settings';
import { authErrors } from './auth.errors';
import { OPEN_BEFORE_ENROLMENT } from './second-factor/before-enrolment';
import { SecondFactorsService } from './second-factor/second-factors.service';
import { signInOf, SignInsService } from './sign-in/sign-ins.service';

const MAINTENANCE_RETRY_SECONDS = 300;

/** Guards every route, and refuses one that does not say who may call it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly signIns: SignInsService,
    private readonly secondFactors: SecondFactorsService,
    private readonly settings: SettingsService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.check(context.switchToHttp().getRequest<Request>(), context.getHandler());
    return true;
  }

  /** Throws unless the request may call the handler. It sets `request.actor` for someone who is signed in. */
  async check(request: Request, handler: ReturnType<ExecutionContext['getHandler']>): Promise<void> {
    const audience = this.reflector.get<Audience | undefined>(AUDIENCE, handler);
    if (!audience) throw commonErrors.FORBIDDEN();

    const isConsole = request.appName === 'admin';
    // Decided by the matched route, so no spelling of the path gets around it.
    if (audience === 'admin' && !isConsole) throw commonErrors.NOT_FOUND();

    const isMarked = (mark: symbol): boolean => this.reflector.get<true | undefined>(mark, handler) ?? false;
    if (!isConsole && !isMarked(OPEN_DURING_MAINTENANCE)) await this.refuseDuringMaintenance();

    const user = signInOf(request)?.user;
    if (user) {
      request.digits = user.digits;
      await this.signIns.extend(request);
      if (!isMarked(OPEN_BEFORE_ENROLMENT) && (await this.secondFactors.isOwedBy(user))) {
        // An open route sees a guest, since some show more to a teacher or an admin.
        if (audience === 'anyone') return;
        throw authErrors.SECOND_FACTOR_NOT_SET_UP();
      }
      request.actor = { id: user.id, role: user.role, hasAdminPowers: user.role === 'admin' && isConsole };
    }
    if (audience === 'anyone') return;
    if (!user) throw commonErrors.SIGN_IN_REQUIRED();
    if (audience === 'teacher' && user.role !== 'teacher') throw authErrors.TEACHERS_ONLY();
    if (audience === 'staff' && user.role !== 'teacher' && !user.isAssistant && !request.actor?.hasAdminPowers)
      throw authErrors.TEACHERS_ONLY();
    if (audience === 'admin' && user.role !== 'admin') throw authErrors.ADMINS_ONLY();
  }

  private async refuseDuringMaintenance(): Promise<void> {
    if (!(await this.settings.get()).maintenanceMode) return;
    const error = authErrors.MAINTENANCE();
    error.headers['Retry-After'] = String(MAINTENANCE_RETRY_SECONDS);
    throw error;
  }
}
