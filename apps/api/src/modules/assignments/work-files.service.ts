import { Injectable } from '@nestjs/common';
import { DatabaseService, isAmong, type ReceivedFile } from '../../platform';
import {
  FILE_PURPOSES,
  FileUsesService,
  isImage,
  isSound,
  mediaErrors,
  MediaService,
  StoredFile,
  type FilePurpose,
} from '../media';

export type WorkPurpose = Extract<
  FilePurpose,
  'assignment_attachment' | 'draft_work' | 'submitted_work' | 'spoken_feedback'
>;

/** The files of assignments, drafts, hand-ins and markings. It does not decide who may read them. */
@Injectable()
export class WorkFilesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly media: MediaService,
    private readonly uses: FileUsesService,
  ) {}

  /** Call outside a transaction. A sound is made playable and a photo viewable, so that both open in place. */
  async store(ownerId: number, received: ReceivedFile | null, { isSweptIfUnused = false } = {}): Promise<StoredFile> {
    if (!received?.size) throw mediaErrors.FILE_MISSING();
    const kind = (await isImage(received)) ? 'image' : (await isSound(received)) ? 'audio' : 'attachment';
    return this.media.store(ownerId, kind, received, { isForText: isSweptIfUnused });
  }

  async of(purpose: WorkPurpose, subjectId: number): Promise<StoredFile[]> {
    return (await this.ofMany(purpose, [subjectId]))(subjectId);
  }

  async ofMany(purpose: WorkPurpose, subjectIds: number[]): Promise<(subjectId: number) => StoredFile[]> {
    const uses = subjectIds.length > 0 ? await this.uses.listUses(purpose, subjectIds) : [];
    return (subjectId) => uses.flatMap((use) => (use.subjectId === subjectId ? use.file : []));
  }

  async add(purpose: WorkPurpose, subjectId: number, files: StoredFile[]): Promise<void> {
    for (const { id } of files) await this.uses.add(purpose, subjectId, id);
  }

  /** Makes these the subject's only files. Each must be one that it has, whoever uploaded it, or the writer's own. */
  async replace(purpose: WorkPurpose, subjectId: number, writerId: number, codes: string[]): Promise<void> {
    const kept = await this.of(purpose, subjectId);
    const added = codes.filter((code) => !kept.some((file) => file.code === code));
    const files = await this.owned(writerId, added);
    if (files.length < new Set(added).size) throw mediaErrors.FILE_NOT_FOUND();
    const kinds: readonly string[] = [FILE_PURPOSES[purpose].kind].flat();
    if (files.some(({ kind }) => !kinds.includes(kind))) throw mediaErrors.WRONG_FILE_KIND();
    await this.add(purpose, subjectId, files);
    await this.drop(
      purpose,
      [subjectId],
      kept.filter(({ code }) => !codes.includes(code)),
    );
  }

  /** The lock holds off each file's deletion until its use can be seen. */
  async owned(ownerId: number, codes: string[]): Promise<StoredFile[]> {
    if (codes.length === 0) return [];
    const found = await this.database.kysely
      .selectFrom('files')
      .select('id')
      .where((eb) => isAmong(eb.ref('code'), codes))
      .where((eb) => eb.and({ ownerId, isRetired: false }))
      .orderBy('id')
      .forKeyShare()
      .execute();
    return this.database.load(StoredFile, found);
  }

  /** Lets go of all the subjects' files, or of `only` some, and deletes those that nothing else uses. */
  async drop(purpose: WorkPurpose, subjectIds: number[], only?: StoredFile[]): Promise<void> {
    const filesOf = await this.ofMany(purpose, subjectIds);
    const dropped = new Set((only ?? subjectIds.flatMap(filesOf)).map(({ id }) => id));
    if (dropped.size === 0) return;
    const remaining = subjectIds.map((id) => [id, filesOf(id).filter((file) => !dropped.has(file.id))] as const);
    await this.uses.release(purpose, subjectIds);
    for (const [id, files] of remaining) await this.add(purpose, id, files);
    await this.discardUnused([...dropped]);
  }

  discardUnused(fileIds: number[]): Promise<void> {
    return this.media.discardUnused((eb) => isAmong(eb.ref('id'), fileIds));
  }
}
