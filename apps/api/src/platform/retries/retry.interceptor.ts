import { finished } from 'node:stream/promises';
import { IDEMPOTENCY_HEADER } from '@mirqat/domain';
import {
  applyDecorators,
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiHeader } from '@nestjs/swagger';
import type { Request } from 'express';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { KeptAnswersService } from './kept-answers.service';

const CallsOutside = Reflector.createDecorator<boolean>();

@Injectable()
class RetryInterceptor implements NestInterceptor {
  constructor(
    private readonly answers: KeptAnswersService,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const request = context.switchToHttp().getRequest<Request>();
    const key = request.get(IDEMPOTENCY_HEADER);
    if (!key || !request.actor) return next.handle();
    const keyed = { userId: request.actor.id, key, content: JSON.stringify([request.originalUrl, request.body]) };
    const work = (): Promise<unknown> => lastValueFrom(next.handle());
    if (this.reflector.get(CallsOutside, context.getHandler())) return from(this.answers.unlessAnswered(keyed, work));
    if (!request.is('multipart')) return from(this.answers.once(keyed, work));
    return from(
      this.answers.unlessAnswered(keyed, work).then(async (answer) => {
        // A browser reads no answer until it has sent the whole file.
        await finished(request.resume());
        return answer;
      }),
    );
  }
}

/**
 * A signed-in caller who repeats the request with the same `Idempotency-Key` gets the first answer, and nothing is done
 * twice. The route then runs in one transaction, unless it takes a file or says that it calls an outside service.
 */
export const SafeToRetry = ({ callsOutside = false } = {}): MethodDecorator =>
  applyDecorators(
    CallsOutside(callsOutside),
    UseInterceptors(RetryInterceptor),
    ApiHeader({ name: IDEMPOTENCY_HEADER, required: false }),
  );
