import { MEGABYTE, Problem, problems } from '@mirqat/domain';
import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  mixin,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  type Type,
} from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { ApiBody, ApiConsumes, ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import type { Request, RequestHandler, Response } from 'express';
import multer from 'multer';
import { from, lastValueFrom, type Observable } from 'rxjs';
import type { Actor } from '../access/access';
import { ApiError } from '../errors/api-error';
import { commonErrors } from '../errors/common-errors';
import { RateLimitsService, type RateLimit } from '../rate-limits.service';
import { FileStorage } from '../storage/file-storage';

const MOST_FIELDS = 20;
const LARGEST_FIELD_BYTES = 32 * 1024;
/** More than a form's other fields and its boundaries can take. */
const FORM_ALLOWANCE_BYTES = MEGABYTE;

/** A file that has arrived on local disk. It is removed when the request ends. */
export interface ReceivedFile {
  path: string;
  originalName: string;
  size: number;
}

/** A limit that is a setting, and so is not known when the route is declared. */
export interface UploadCap {
  /** Null when none applies to this caller. */
  megabytesFor(caller: Actor | null): Promise<number | null>;
}

interface UploadOptions {
  /** The multipart field that carries the file, then any other spelling of it. */
  fields: [string, ...string[]];
  maxMegabytes: number;
  /** The provider of a limit that may be lower. */
  cappedBy?: Type<UploadCap>;
  /** Counted for each caller, before the file is read. */
  rate?: RateLimit;
  /** The class of the request's other fields, if it has any. */
  body?: Type;
}

const filesOf = (request: Request): Express.Multer.File[] =>
  Array.isArray(request.files) ? request.files : Object.values<Express.Multer.File[]>(request.files ?? {}).flat();

function tooLarge(field: string, megabytes: number): ApiError {
  const problem = new Problem(problems.fileTooLarge, { megabytes });
  return new ApiError(400, 'FILE_TOO_LARGE', problem, { [field]: problem });
}

function explain(error: unknown, field: string, megabytes: number): unknown {
  if (error instanceof multer.MulterError && error.code === 'LIMIT_FILE_SIZE') return tooLarge(field, megabytes);
  // A failed system call, such as a full disk, is our fault; anything else is a broken form.
  return error instanceof Object && 'syscall' in error ? error : commonErrors.MALFORMED_REQUEST();
}

function parserOf(folder: string, fields: string[], megabytes: number): RequestHandler {
  return multer({
    storage: multer.diskStorage({
      destination: (_request, _file, done) => {
        done(null, folder);
      },
    }),
    // Browsers send file names as UTF-8, while multer assumes Latin-1.
    defParamCharset: 'utf8',
    limits: {
      fileSize: megabytes * MEGABYTE,
      files: 1,
      fields: MOST_FIELDS,
      fieldSize: LARGEST_FIELD_BYTES,
      // A field named `a[4000000000]` would become an array of that length, and reading it would stall the process.
      fieldArrayIndexLimit: MOST_FIELDS,
    },
  }).fields(fields.map((name) => ({ name })));
}

function uploadInterceptor({ fields, maxMegabytes, cappedBy, rate }: UploadOptions): Type<NestInterceptor> {
  @Injectable()
  class UploadInterceptor implements NestInterceptor {
    constructor(
      private readonly storage: FileStorage,
      private readonly modules: ModuleRef,
      private readonly limits: RateLimitsService,
    ) {}

    intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
      const http = context.switchToHttp();
      return from(this.receiveThen(http.getRequest(), http.getResponse(), next));
    }

    private async admit(request: Request, megabytes: number): Promise<void> {
      if (rate) await this.limits.spend(rate, request.actor?.id ?? '');
      if (Number(request.get('content-length')) > megabytes * MEGABYTE + FORM_ALLOWANCE_BYTES)
        throw tooLarge(fields[0], megabytes);
    }

    private async receiveThen(request: Request, response: Response, next: CallHandler<unknown>): Promise<unknown> {
      const cap = cappedBy && (await this.modules.get(cappedBy, { strict: false }).megabytesFor(request.actor ?? null));
      const megabytes = Math.min(maxMegabytes, cap ?? Infinity);
      await this.admit(request, megabytes);
      // In a folder of its own, because multer leaves a file that it failed to write.
      return this.storage.withScratchFolder(async (folder) => {
        const parse = parserOf(folder, fields, megabytes);
        const failure = await new Promise<unknown>((resolve) => void parse(request, response, resolve));
        if (failure) throw explain(failure, fields[0], megabytes);
        return lastValueFrom(next.handle());
      });
    }
  }
  return mixin(UploadInterceptor);
}

/** Streams one multipart file to disk, after the access guard has passed. Read it with `@Upload()`. */
export function ReceivesUpload(options: UploadOptions): MethodDecorator {
  const file = { type: 'object', properties: { [options.fields[0]]: { type: 'string', format: 'binary' } } };
  const { body } = options;
  return applyDecorators(
    UseInterceptors(uploadInterceptor(options)),
    ApiConsumes('multipart/form-data'),
    ApiExtraModels(...(body ? [body] : [])),
    ApiBody({ schema: body ? { allOf: [{ $ref: getSchemaPath(body) }, file] } : file }),
  );
}

export const Upload = createParamDecorator((_: unknown, context: ExecutionContext): ReceivedFile | null => {
  const [file] = filesOf(context.switchToHttp().getRequest());
  return file ? { path: file.path, originalName: file.originalname, size: file.size } : null;
});
