import { Injectable } from '@nestjs/common';
import { ClockService, Config, DatabaseService, isAmong, type Actor } from '../../../platform';
import { FileUsesService, type FileUser } from '../file-uses.service';
import { StoredFile, type FilePurpose } from '../media.entities';
import { mediaErrors } from '../media.errors';
import { MediaService } from '../media.service';
import { codesIn, withoutOrigins } from './picture-addresses';

/** Whether the person may read one of the records that use the file for some purpose. */
type Audience = (fileId: number, reader: Actor | null) => Promise<boolean>;

interface Showing {
  /** A picture that a visitor may see can be kept in caches for a while. */
  isCacheable?: boolean;
  /** Words by which a person can find the record, for the refusal to delete its picture. */
  nameOf?: (holderId: number) => Promise<string | null | undefined>;
}

/** A record's Markdown. */
export interface PictureHolder {
  id: number;
  texts: (string | null)[];
  /** What it held until now. Somebody else's picture that was already there stays closed, but does not stop the save. */
  earlierTexts?: (string | null)[];
}

const USES_PER_INSERT = 5000;

/** Ties the pictures in a text to its record, so that they open to whoever may read it. */
@Injectable()
export class PicturesService {
  private readonly showings = new Map<FilePurpose, Showing & { audience: Audience }>();

  constructor(
    private readonly database: DatabaseService,
    private readonly uses: FileUsesService,
    private readonly media: MediaService,
    private readonly config: Config,
    private readonly clock: ClockService,
  ) {}

  showWhen(purpose: FilePurpose, audience: Audience, showing: Showing = {}): void {
    this.showings.set(purpose, { ...showing, audience });
  }

  /** Null if the reader may read no text that holds the file. */
  async shownAs(file: StoredFile, reader: Actor | null): Promise<'public' | 'private' | null> {
    const used = await this.database.kysely
      .selectFrom('fileUses')
      .select('purpose')
      .distinct()
      .where('fileId', '=', file.id)
      .execute();
    const showings = used.flatMap(({ purpose }) => this.showings.get(purpose) ?? []);
    for (const { audience, isCacheable } of showings)
      if (isCacheable && (await audience(file.id, null))) return 'public';
    for (const { audience } of showings) if (await audience(file.id, reader)) return 'private';
    return null;
  }

  /** The ids of the records that hold the file for this purpose. */
  async holdersOf(purpose: FilePurpose, fileId: number): Promise<number[]> {
    const uses = await this.database.kysely
      .selectFrom('fileUses')
      .select('subjectId')
      .where((eb) => eb.and({ fileId, purpose }))
      .execute();
    return uses.map(({ subjectId }) => subjectId);
  }

  async nameOf(purpose: FilePurpose, holderId: number): Promise<string | null> {
    return (await this.showings.get(purpose)?.nameOf?.(holderId)) ?? null;
  }

  /** Call it on Markdown before it is stored. A reader is signed in to one app only, so a picture's address names none. */
  localise(markdown: string): string {
    return withoutOrigins(markdown, Object.values(this.config.site.urls));
  }

  /** Makes the pictures in each record's texts its only ones for this purpose. A new one must be the writer's to use. */
  async attach(purpose: FilePurpose, holders: PictureHolder[], writer: FileUser): Promise<void> {
    const ids = holders.map(({ id }) => id);
    const found = await this.hold(holders);
    const kept = new Set(found.length > 0 ? await this.filesOf(purpose, ids) : []);
    const earlier = codesIn(holders.flatMap(({ earlierTexts = [] }) => earlierTexts));
    const files: StoredFile[] = [];
    for (const file of found) {
      if (kept.has(file.id) || (await this.uses.isAvailableTo(file, writer))) files.push(file);
      // Somebody else's public picture shows without being tied, so that its owner can still delete it.
      else if (!earlier.includes(file.code) && !(await this.uses.isPublic(file))) throw mediaErrors.PICTURE_NOT_YOURS();
    }
    await this.release(purpose, ids);
    await this.insert(purpose, holders, files);
  }

  /** For a copy of texts whose pictures were checked when they were saved. It only adds. */
  async attachCopied(purpose: FilePurpose, holders: PictureHolder[]): Promise<void> {
    await this.insert(purpose, holders, await this.hold(holders));
  }

  /** A picture that was uploaded for a text then waits for another, as when it is cut from one lesson for the next. */
  async release(purpose: FilePurpose, ids: number[]): Promise<void> {
    const released = await this.database.kysely
      .deleteFrom('fileUses')
      .where('purpose', '=', purpose)
      .where((eb) => isAmong(eb.ref('subjectId'), ids))
      .returning('fileId')
      .execute();
    if (released.length === 0) return;
    const fileIds = released.map(({ fileId }) => fileId);
    // Whoever holds one of these rows is saving a text with it or deleting it, so there is no need to wait.
    const waiting = this.database.kysely
      .selectFrom('files')
      .select('id')
      .where((eb) => isAmong(eb.ref('id'), fileIds))
      .where('idleSince', 'is not', null)
      .forNoKeyUpdate()
      .skipLocked();
    await this.database.kysely
      .updateTable('files')
      .set({ idleSince: this.clock.now() })
      .where('id', 'in', waiting)
      .execute();
  }

  /** Releases the pictures, and deletes at once those that were uploaded for these texts alone. */
  async erase(purpose: FilePurpose, ids: number[]): Promise<void> {
    const fileIds = await this.filesOf(purpose, ids);
    if (fileIds.length === 0) return;
    await this.release(purpose, ids);
    await this.media.discardUnused((eb) => eb.and([isAmong(eb.ref('id'), fileIds), eb('idleSince', 'is not', null)]));
  }

  private async filesOf(purpose: FilePurpose, ids: number[]): Promise<number[]> {
    const uses = await this.database.kysely
      .selectFrom('fileUses')
      .select('fileId')
      .where('purpose', '=', purpose)
      .where((eb) => isAmong(eb.ref('subjectId'), ids))
      .execute();
    return uses.map(({ fileId }) => fileId);
  }

  /** The lock holds off each file's deletion until its use can be seen. */
  private async hold(holders: PictureHolder[]): Promise<StoredFile[]> {
    const codes = codesIn(holders.flatMap(({ texts }) => texts));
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
      codesIn(holder.texts).flatMap((code) => {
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
