import { STATUS_CODES } from 'node:http';
import type { Problem } from '@mirqat/domain';
import { HttpException, Logger } from '@nestjs/common';
import type { Request } from 'express';
import { readerOf, say } from '../i18n';
import { ApiError } from './api-error';
import { commonErrors } from './common-errors';
import type { ErrorResponse } from './error.response';
import { isDiskFull, outageBehind, type Dependency } from './outage';

const logger = new Logger('ErrorFilter');

const RETRY_AFTER_SECONDS = 5;

const UNAVAILABLE: Record<Dependency, () => ApiError> = {
  database: commonErrors.DATABASE_UNAVAILABLE,
  storage: commonErrors.STORAGE_UNAVAILABLE,
  redis: commonErrors.SERVICE_UNAVAILABLE,
  mail: commonErrors.SERVICE_UNAVAILABLE,
};

/** The status that Nest or an Express middleware gave an error, if any. */
function frameworkStatus(error: unknown): unknown {
  if (error instanceof HttpException) return error.getStatus();
  return typeof error === 'object' && error !== null && 'status' in error ? error.status : undefined;
}

function classify(thrown: unknown, requestId: string): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const status = frameworkStatus(thrown);
  if (status === 404) return commonErrors.NOT_FOUND();
  if (status === 413) return commonErrors.REQUEST_TOO_LARGE();
  if (status === 400 || status === 415) return commonErrors.MALFORMED_REQUEST();
  const outage = outageBehind(thrown);
  if (outage) {
    logger.warn({ requestId }, outage.message);
    const error = UNAVAILABLE[outage.dependency]();
    error.headers['Retry-After'] = String(RETRY_AFTER_SECONDS);
    return error;
  }
  if (isDiskFull(thrown)) {
    logger.error({ err: thrown, requestId }, 'The disk is full');
    return commonErrors.DISK_FULL();
  }
  logger.error({ err: thrown, requestId }, 'Unexpected error');
  return commonErrors.INTERNAL_ERROR({ requestId });
}

/** Gives every failure the one error shape. An unexpected one is logged, and shows only its request id. */
export function describeFailure(
  thrown: unknown,
  request: Request,
  requestId: string,
): { body: ErrorResponse; headers: Record<string, string> } {
  const { status, code, problem, fields, headers, current } = classify(thrown, requestId);
  const word = ({ phrase, values }: Problem): string => say(readerOf(request), phrase, values);
  const body: ErrorResponse = {
    statusCode: status,
    error: STATUS_CODES[status] ?? 'Error',
    code,
    message: word(problem),
    fields: fields && Object.fromEntries(Object.entries(fields).map(([name, found]) => [name, word(found)])),
    current,
  };
  return { body, headers };
}
