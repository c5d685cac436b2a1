import { AsyncLocalStorage } from 'node:async_hooks';
import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { DataStore, ERRORS, Server, TUS_RESUMABLE, Upload } from '@tus/server';
import type { Response } from 'express';
import { commonErrors, unguessableCode } from '../../../platform';
import { mediaErrors } from '../media.errors';
import { RESUMABLE_PATH, ResumableUploadsService } from './resumable-uploads.service';

/** How long a request whose connection died unnoticed may keep an upload from the one that resumes it. */
const TAKE_OVER_MS = 500;

/** The library's refusals in the API's own shape and words. */
function explain(error: unknown): unknown {
  if (error instanceof Error) return error;
  const { status_code: status, body } = error as { status_code: number; body: string };
  if (status === 404 || status === 410) return mediaErrors.UPLOAD_NOT_FOUND();
  if (error === ERRORS.INVALID_OFFSET) return mediaErrors.UPLOAD_OFFSET_WRONG();
  if (status === 413) return commonErrors.REQUEST_TOO_LARGE();
  return status === 500 ? new Error(body) : commonErrors.MALFORMED_REQUEST();
}

/** The library ends an answer with only a callback, which express-session takes for a body when it has a session to save. */
function allowEndWithCallback(response: Response): void {
  const end = response.end.bind(response) as (body?: unknown) => Response;
  response.end = (first?: unknown): Response => {
    if (typeof first !== 'function') return end(first);
    response.once('close', first as () => void);
    return end();
  };
}

/** The row that reserves the quota is the only record of an upload. */
class UploadStore extends DataStore {
  override extensions = ['creation', 'creation-with-upload'];

  constructor(private readonly uploads: ResumableUploadsService) {
    super();
  }

  override async getUpload(id: string): Promise<Upload> {
    const upload = await this.uploads.find(id);
    if (!upload) throw mediaErrors.UPLOAD_NOT_FOUND();
    return new Upload({ id, size: upload.size, offset: await this.uploads.receivedBytes(id) });
  }

  override write(bytes: Readable, id: string, offset: number): Promise<number> {
    return this.uploads.receive(id, offset, bytes);
  }
}

/** Speaks tus 1.0 for `ResumableUploadsService`. */
@Injectable()
export class TusEndpointService {
  private readonly owner = new AsyncLocalStorage<number>();
  private readonly server: Server;

  constructor(private readonly uploads: ResumableUploadsService) {
    this.server = new Server({
      path: RESUMABLE_PATH,
      datastore: new UploadStore(uploads),
      relativeLocation: true,
      lockDrainTimeout: TAKE_OVER_MS,
      allowedOrigins: () => false,
      namingFunction: () => unguessableCode(),
      getFileIdFromRequest: ({ url }) => new URL(url).pathname.split('/').filter(Boolean).at(-1),
      onUploadCreate: async (_request, { id, size = 0, metadata }) => {
        await uploads.reserve({
          code: id,
          ownerId: this.ownerId(),
          size,
          originalName: metadata?.filename ?? metadata?.name ?? 'video',
          fingerprint: metadata?.fingerprint ?? null,
        });
        return {};
      },
      onUploadFinish: async (_request, { id }) => {
        await uploads.finish(this.ownerId(), id);
        return {};
      },
      onResponseError(_request, error) {
        throw explain(error);
      },
    });
  }

  async create(ownerId: number, response: Response): Promise<void> {
    if (!/^[1-9]\d*$/.test(response.req.get('upload-length') ?? '')) throw mediaErrors.FILE_MISSING();
    await this.handle(ownerId, response);
  }

  /** Answers HEAD or PATCH on one of the owner's uploads. */
  async resume(ownerId: number, code: string, response: Response): Promise<void> {
    const file = response.req.method === 'HEAD' && (await this.uploads.findFinished(ownerId, code));
    if (file) {
      // The client missed the answer to its last piece.
      response.set({ 'Tus-Resumable': TUS_RESUMABLE, 'Upload-Offset': file.size, 'Upload-Length': file.size }).end();
      return;
    }
    await this.uploads.getOwned(ownerId, code);
    await this.uploads.touch(code);
    await this.handle(ownerId, response);
  }

  private handle(ownerId: number, response: Response): Promise<void> {
    response.set('Tus-Resumable', TUS_RESUMABLE);
    allowEndWithCallback(response);
    return this.owner.run(ownerId, () => this.server.handle(response.req, response));
  }

  private ownerId(): number {
    const ownerId = this.owner.getStore();
    if (ownerId === undefined) throw new Error('A tus hook ran outside its request');
    return ownerId;
  }
}
