import { promisify } from 'node:util';
import { createParamDecorator, type CanActivate, type ExecutionContext, type Type } from '@nestjs/common';
import { PARAMTYPES_METADATA } from '@nestjs/common/constants';
import { json, type Request, type RequestHandler, type Response } from 'express';
import { AUDIENCE } from '../access/access';
import type { ClockService } from '../clock.service';
import { charactersOf } from './input';

declare module 'express-serve-static-core' {
  interface Request {
    /** When the last of it came in. Unset while its body waits to be read. */
    arrivedAt?: Date;
  }
}

const USUAL_LIMIT = 1024 * 1024;
/** As in `\u0645`, which is how many programs write anything that is not ASCII. */
const BYTES_PER_CHARACTER = 6;
/** For names, numbers, short lists and indentation. */
const FRAME_BYTES = 256 * 1024;
const [QUOTE, BACKSLASH] = Buffer.from('"\\');

const mayBeLarge = ({ headers }: Request): boolean =>
  Boolean(headers['transfer-encoding'] ?? headers['content-encoding']) ||
  Number(headers['content-length']) > USUAL_LIMIT;

/** Room for every field of the route's request class at its limit. A guest gets no more than the usual. */
function limitOf(context: ExecutionContext): number {
  const handler = context.getHandler();
  if (Reflect.getMetadata(AUDIENCE, handler) === 'anyone') return USUAL_LIMIT;
  const controller = context.getClass().prototype as object;
  const parameters = (Reflect.getMetadata(PARAMTYPES_METADATA, controller, handler.name) ?? []) as (Type | undefined)[];
  const characters = parameters.reduce((sum, type) => sum + (type ? charactersOf(type) : 0), 0);
  return Math.max(USUAL_LIMIT, characters * BYTES_PER_CHARACTER + FRAME_BYTES);
}

/** The extra room is for text. Millions of tiny values would take seconds and gigabytes to parse. */
function refuseBulkOutsideText(_request: unknown, _response: unknown, body: Buffer, encoding: string): void {
  if (body.length <= USUAL_LIMIT) return;
  let [outside, isInText] = [0, false];
  for (let at = 0; at < body.length; at++) {
    if (!isInText) outside++;
    if (body[at] === QUOTE) isInText = !isInText;
    else if (isInText && body[at] === BACKSLASH) at++;
  }
  if (outside > USUAL_LIMIT || encoding !== 'utf-8') throw Object.assign(new Error('Too many values'), { status: 413 });
}

/** Reads a small body at once, and one that may be large only after its caller has been let in to the route. */
export class JsonBodies implements CanActivate {
  private readonly readUsual = json({ limit: USUAL_LIMIT });

  constructor(private readonly clock: ClockService) {}

  /** Mount it ahead of anything that waits for the database. */
  readonly readSmall: RequestHandler = (request, response, next) => {
    if (mayBeLarge(request)) {
      next();
      return;
    }
    this.readUsual(request, response, (error?: unknown) => {
      request.arrivedAt = this.clock.now();
      next(error);
    });
  };

  /** A guard, because the last of those runs after the check of access and before anything reads the body. */
  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    const request = http.getRequest<Request>();
    if (request.arrivedAt) return true;
    await promisify(json({ limit: limitOf(context), verify: refuseBulkOutsideText }))(
      request,
      http.getResponse<Response>(),
    );
    request.arrivedAt = this.clock.now();
    return true;
  }
}

/** What a deadline is judged by: the time that a request then spends queueing is not its sender's. */
export const ArrivedAt = createParamDecorator(
  (_: unknown, context: ExecutionContext): Date | undefined => context.switchToHttp().getRequest<Request>().arrivedAt,
);
