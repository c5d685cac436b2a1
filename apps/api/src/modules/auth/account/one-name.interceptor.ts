import { idRule, isBlank } from '@mirqat/domain';
import {
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import type { Observable } from 'rxjs';
import { UsersService } from '../../users';

@Injectable()
class OneNameInterceptor implements NestInterceptor {
  constructor(private readonly users: UsersService) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<Request>();
    const body = request.body as { lastName?: unknown } | undefined;
    if (body?.lastName !== undefined && isBlank(body.lastName)) {
      const id = idRule.parse(request.params.id ?? request.actor?.id);
      if (typeof id === 'number' && (await this.users.hasOneName(id))) delete body.lastName;
    }
    return next.handle();
  }
}

/**
 * For an edit of the account in the path, or else of the caller's. A last name cannot be left blank, except by someone
 * who was imported without one. This runs before the body is checked, so that every bad field is still named at once.
 */
export const KeepsOneName = (): MethodDecorator => UseInterceptors(OneNameInterceptor);
