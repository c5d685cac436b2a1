import { rm } from 'node:fs/promises';
import { join } from 'node:path';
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
import { Config } from '../config';
import { ApiError } from '../errors/api-error';
import { commonErrors } from '../errors/common-errors';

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
  /** The class of the request's other fields, if it has any. */
  body?: Type;
}

export const uploadsFolder = (config: Config): string => join(config.dataDir, 'incoming');

const filesOf = (request: Request): Express.Multer.File[] =>
  Array.isArray(request.files) ? request.files : Object.values<Express.Multer.File[]>(request.files ?? {}).flat();

function explain(error: unknown, field: string, megabytes: number): unknown {
  if (error instanceof multer.MulterError && error.code === 'LIMIT_FILE_SIZE') {
    const problem = new Problem(problems.fileTooLarge, { megabytes });
    return new ApiError(400, 'FILE_TOO_LARGE', problem, { [field]: problem });
  }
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
    limits: { fileSize: megabytes * MEGABYTE, files: 1, fields: 20 },
  }).fields(fields.map((name) => ({ name })));
}

function uploadInterceptor({ fields, maxMegabytes, cappedBy }: UploadOptions): Type<NestInterceptor> {
  @Injectable()
  class UploadInterceptor implements NestInterceptor {
    constructor(
      private readonly config: Config,
      private readonly modules: ModuleRef,
    ) {}

    intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
      const http = context.switchToHttp();
      return from(this.receiveThen(http.getRequest(), http.getResponse(), next));
    }

    private async receiveThen(request: Request, response: Response, next: CallHandler<unknown>): Promise<unknown> {
      const cap = cappedBy && (await this.modules.get(cappedBy, { strict: false }).megabytesFor(request.actor ?? null));
      const megabytes = Math.min(maxMegabytes, cap ?? Infinity);
      const parse = parserOf(uploadsFolder(this.config), fields, megabytes);
      const failure = await new Promise<unknown>((resolve) => void parse(request, response, resolve));
      if (failure) throw explain(failure, fields[0], megabytes);
      try {
        return await lastValueFrom(next.handle());
      } finally {
        await Promise.all(filesOf(request).map(({ path }) => rm(path, { force: true })));
      }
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
