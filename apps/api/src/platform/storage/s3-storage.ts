import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { MEGABYTE } from '@mirqat/domain';
import type { S3Settings } from '../config';
import { isUnreachable, Outage } from '../errors/outage';
import { FileStorage, MissingObject, type ByteRange, type Presentation, type StoredObject } from './file-storage';

/** Whoever is given the address can read the file until then, signed in or not. */
const SIGNED_FOR_SECONDS = 300;
const CONNECT_TIMEOUT_MS = 5000;

interface Patience {
  /** Until the answer begins. A body may then be read as slowly as a paused player likes. */
  requestTimeout: number;
  maxAttempts: number;
}

/** A reader should hear soon that the store has gone silent. */
const QUICK: Patience = { requestTimeout: 8000, maxAttempts: 2 };
/** A write's time covers sending a whole part, and SeaweedFS holds writes for 20 seconds after it restarts. */
const PATIENT: Patience = { requestTimeout: 60_000, maxAttempts: 3 };
const SMALLEST_PART_BYTES = 8 * MEGABYTE;
const MOST_PARTS = 10_000;

// On Node 20 the SDK warns, in the middle of the JSON log, about versions later than the one that is pinned.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const isNamed = (error: unknown, ...names: string[]): boolean => error instanceof Error && names.includes(error.name);

function explain(error: unknown): never {
  const isDown =
    error instanceof S3ServiceException ? (error.$metadata.httpStatusCode ?? 0) >= 500 : isUnreachable(error);
  throw isDown ? new Outage('storage', error) : error;
}

function clientOf(
  { region, accessKeyId, secretAccessKey }: S3Settings,
  endpoint: string,
  { requestTimeout, maxAttempts }: Patience,
): S3Client {
  return new S3Client({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    forcePathStyle: true,
    maxAttempts,
    // Many compatible stores refuse the checksums that the SDK otherwise adds.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: CONNECT_TIMEOUT_MS,
      requestTimeout,
      throwOnRequestTimeout: true,
      // Each viewer of a streamed video holds one.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

/** Keeps files in a bucket of any S3-compatible store. */
export class S3Storage extends FileStorage {
  private readonly client: S3Client;
  private readonly writer: S3Client;
  /** The host is part of a signature, so addresses for browsers are signed by a client of their own. */
  private readonly signer: S3Client | null;
  private readonly Bucket: string;

  constructor(dataDir: string, settings: S3Settings) {
    super(dataDir);
    this.Bucket = settings.bucket;
    this.client = clientOf(settings, settings.endpoint, QUICK);
    this.writer = clientOf(settings, settings.endpoint, PATIENT);
    this.signer = settings.publicUrl ? clientOf(settings, settings.publicUrl, QUICK) : null;
  }

  onApplicationShutdown(): void {
    this.client.destroy();
    this.writer.destroy();
  }

  async put(key: string, localPath: string): Promise<void> {
    try {
      await this.upload(key, localPath);
    } catch (error) {
      if (!isNamed(error, 'NoSuchBucket')) explain(error);
      // If another process made it first, the second try succeeds all the same.
      await this.client.send(new CreateBucketCommand({ Bucket: this.Bucket })).catch(() => undefined);
      await this.upload(key, localPath).catch(explain);
    }
  }

  async open(Key: string, range?: ByteRange): Promise<Readable> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    try {
      return (await this.client.send(new GetObjectCommand({ Bucket: this.Bucket, Key, Range }))).Body as Readable;
    } catch (error) {
      if (isNamed(error, 'NoSuchKey', 'NoSuchBucket')) throw new MissingObject(Key);
      return explain(error);
    }
  }

  withLocalCopy<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result> {
    return this.withScratchFolder(async (folder) => {
      const path = join(folder, 'copy');
      await pipeline(await this.open(key), createWriteStream(path)).catch(explain);
      return work(path);
    });
  }

  async remove(Key: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand({ Bucket: this.Bucket, Key })).catch((error: unknown) => {
      if (!isNamed(error, 'NoSuchKey', 'NoSuchBucket')) explain(error);
    });
  }

  async *list(Prefix: string, { isShallow = false } = {}): AsyncGenerator<StoredObject> {
    const Delimiter = isShallow ? '/' : undefined;
    let ContinuationToken: string | undefined;
    do {
      const page = await this.client
        .send(new ListObjectsV2Command({ Bucket: this.Bucket, Prefix, Delimiter, ContinuationToken }))
        .catch((error: unknown) => (isNamed(error, 'NoSuchBucket') ? null : explain(error)));
      for (const { Key: key, Size: size = 0 } of page?.Contents ?? [])
        if (key && !key.endsWith('/')) yield { key, size };
      ContinuationToken = page?.IsTruncated ? page.NextContinuationToken : undefined;
    } while (ContinuationToken);
  }

  async signedUrl(Key: string, { contentType, contentDisposition }: Presentation): Promise<string | null> {
    if (!this.signer) return null;
    const command = new GetObjectCommand({
      Bucket: this.Bucket,
      Key,
      ResponseContentType: contentType,
      ResponseContentDisposition: contentDisposition,
      ResponseCacheControl: `private, max-age=${SIGNED_FOR_SECONDS}`,
    });
    return getSignedUrl(this.signer, command, { expiresIn: SIGNED_FOR_SECONDS });
  }

  private async upload(Key: string, localPath: string): Promise<void> {
    const { size } = await stat(localPath);
    const Body = createReadStream(localPath);
    const partSize = Math.max(SMALLEST_PART_BYTES, Math.ceil(size / MOST_PARTS));
    await new Upload({ client: this.writer, params: { Bucket: this.Bucket, Key, Body }, partSize, queueSize: 2 })
      .done()
      .finally(() => Body.destroy());
  }
}
