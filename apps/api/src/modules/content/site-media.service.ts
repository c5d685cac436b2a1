import { FILE_URL_PREFIX, isolate } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  DatabaseService,
  matchesSearch,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type ReceivedFile,
  type SearchQuery,
} from '../../platform';
import { AuditService } from '../audit';
import { fileUrl, FileUse, FileUsesService, mediaErrors, MediaService, StoredFile } from '../media';
import { SettingsService } from '../settings';
import { contentErrors } from './content.errors';
import { ContentService } from './content.service';

/** The public pictures that all admins share. Each is recorded as in use, so it outlives its uploader's account. */
@Injectable()
export class SiteMediaService {
  constructor(
    private readonly database: DatabaseService,
    private readonly media: MediaService,
    private readonly uses: FileUsesService,
    private readonly content: ContentService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
  ) {}

  async list(query: SearchQuery): Promise<Page<StoredFile>> {
    const files = this.database.kysely
      .selectFrom('files')
      .innerJoin('fileUses', 'fileUses.fileId', 'files.id')
      .select('files.id')
      .where('purpose', '=', 'site_media')
      .where((eb) => matchesSearch(eb.ref('searchName'), query.q))
      .orderBy('files.id', 'desc');
    return this.database.loadPage(StoredFile, await paginate(files, query));
  }

  async requireListed(url: string): Promise<void> {
    const code = url.slice(FILE_URL_PREFIX.length);
    if (!url.startsWith(FILE_URL_PREFIX) || !(await this.find({ code }))) throw contentErrors.NOT_SITE_MEDIA();
  }

  async add(admin: Actor, upload: ReceivedFile | null): Promise<StoredFile> {
    const file = await this.media.store(admin.id, 'image', upload);
    try {
      await this.database.transaction(async () => {
        await this.uses.attach('site_media', file.id, admin.id, fileUrl(file));
        await this.audit.record(admin, 'media.uploaded', file.id);
      });
      return file;
    } catch (error) {
      await this.media.discard(file);
      throw error;
    }
  }

  @Transactional()
  async delete(admin: Actor, id: number): Promise<void> {
    const { logoUrl, shareImageUrl } = await this.settings.hold();
    const file = await this.find({ id });
    if (!file) throw mediaErrors.FILE_NOT_FOUND();
    if ([logoUrl, shareImageUrl].includes(fileUrl(file))) throw contentErrors.MEDIA_IN_SETTINGS();
    const page = await this.content.findShowing(fileUrl(file));
    if (page) throw contentErrors.MEDIA_IN_CONTENT({ title: isolate(page.titleAr) });
    await this.uses.release('site_media', [id]);
    // Its uploader may also have made it a course's cover, which keeps it.
    if (!(await this.database.tx.existsBy(FileUse, { fileId: id }))) await this.media.discard(file);
    await this.audit.record(admin, 'media.deleted', id);
  }

  private async find(file: { id: number } | { code: string }): Promise<StoredFile | null> {
    const [use] = await this.database.tx.find(FileUse, {
      where: { purpose: 'site_media', file },
      relations: { file: true },
    });
    return use?.file ?? null;
  }
}
