import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { Response } from 'express';
import { map, type Observable } from 'rxjs';
import { TOTAL_COUNT_HEADER } from './output';
import { Page } from './paging';

/** Sends a page as an array with its total in a header, and null as JSON rather than as an empty body. */
@Injectable()
export class OutputInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const response = context.switchToHttp().getResponse<Response>();
    return next.handle().pipe(
      map((result) => {
        if (result instanceof Page) {
          response.set(TOTAL_COUNT_HEADER, String(result.total));
          return result.items as unknown[];
        }
        if (result !== null) return result;
        response.type('json');
        return 'null';
      }),
    );
  }
}
