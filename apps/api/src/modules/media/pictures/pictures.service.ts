import { FILE_URL_PREFIX } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, isAmong, type Actor } from '../../../platform';
import { FileUsesService } from '../file-uses.service';
import { StoredFile, type FilePurpose } from '../media.entities';
import { mediaErrors } from '../media.errors';

/** Whether the person may read one of the records that use the file for some purpose. */
type Audience = (fileId: number, reader: Actor | null) => Promise<boolean>;

/** A record's Markdown. */
export interface PictureHolder {
  id: number;
  texts: (string | null)[];
}

const ADDRESS = new RegExp(`\\]\\(<?${FILE_URL_PREFIX}([\\w-]+)`, 'g');

const USES_PER_INSERT = 5000;

const codesIn = ({ texts }: PictureHolder): string[] => [
  ...new Set(texts.flatMap((text) => Array.from(text?.matchAll(ADDRESS) ?? [], ([, code = '']) => code))),
];

/** Ties the pictures in a text to its record, so that they open to whoever may read it. */
@Injectable()
export class PicturesService {
  private readonly audiences = new Map<FilePurpose, Audience>();

  constructor(
    private readonly database: DatabaseService,
    private readonly uses: FileUsesService,
  ) {}

  showWhen(purpose: FilePurpose, audience: Audience): void {
    this.audiences.set(purpose, audience);
  }

  async isShownTo(file: StoredFile, reader: Actor | null): Promise<boolean> {
    const used = await this.database.kysely
      .selectFrom('fileUses')
      .select('purpose')
      .distinct()
      .where('fileId', '=', file.id)
      .execute();
    for (const { purpose } of used) if (await this.audiences.get(purpose)?.(file.id, reader)) return true;
    return false;
  }

  /** Makes the pictures in each record's texts its only ones for this purpose. A new one must be the writer's to use. */
  async attach(purpose: FilePurpose, holders: PictureHolder[], writerId: number): Promise<void> {
    const ids = holders.map(({ id }) => id);
    const files = await this.hold(holders);
    const earlier = await this.database.kysely
      .selectFrom('fileUses')
      .select('fileId')
      .where('purpose', '=', purpose)
      .where((eb) => isAmong(eb.ref('subjectId'), ids))
      .execute();
    const kept = new Set(earlier.map(({ fileId }) => fileId));
    for (const file of files)
      if (!kept.has(file.id) && !(await this.uses.isAvailableTo(file, writerId))) throw mediaErrors.FILE_NOT_FOUND();
    await this.release(purpose, ids);
    await this.insert(purpose, holders, files);
  }

  /** For a copy of texts whose pictures were checked when they were saved. It only adds. */
  async attachCopied(purpose: FilePurpose, holders: PictureHolder[]): Promise<void> {
    await this.insert(purpose, holders, await this.hold(holders));
  }

  async release(purpose: FilePurpose, ids: number[]): Promise<void> {
    await this.database.kysely
      .deleteFrom('fileUses')
      .where('purpose', '=', purpose)
      .where((eb) => isAmong(eb.ref('subjectId'), ids))
      .execute();
  }

  /** The lock holds off each file's deletion until its use can be seen. */
  private async hold(holders: PictureHolder[]): Promise<StoredFile[]> {
    const codes = holders.flatMap(codesIn);
    if (codes.length === 0) return [];
    const found = await this.database.kysely
      .selectFrom('files')
      .select('id')
      .where('kind', '=', 'image')
      .where((eb) => isAmong(eb.ref('code'), codes))
      .orderBy('id')
      .forKeyShare()
      .execute();
    return this.database.load(StoredFile, found);
  }

  private async insert(purpose: FilePurpose, holders: PictureHolder[], files: StoredFile[]): Promise<void> {
    const ids = new Map(files.map(({ code, id }) => [code, id]));
    const uses = holders.flatMap((holder) =>
      codesIn(holder).flatMap((code) => {
        const fileId = ids.get(code);
        return fileId === undefined ? [] : { fileId, purpose, subjectId: holder.id };
      }),
    );
    for (let from = 0; from < uses.length; from += USES_PER_INSERT)
      await this.database.kysely
        .insertInto('fileUses')
        .values(uses.slice(from, from + USES_PER_INSERT))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}
