import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { REQUEST_ID_HEADER } from '../http/logging';
import { describeFailure } from './describe-failure';

/** Answers every failed request with the one error shape. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const { body, headers } = describeFailure(thrown, request, response.get(REQUEST_ID_HEADER) ?? '');
    if (response.headersSent) response.destroy();
    else response.status(body.statusCode).set(headers).json(body);
  }
}
