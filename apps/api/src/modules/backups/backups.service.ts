import { Injectable, Logger } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ArchivesService,
  DatabaseService,
  MissingObject,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type ServedFile,
} from '../../platform';
import { AuditService } from '../audit';
import { BackupRunsService } from './backup-runs.service';
import { Backup } from './backup.entity';
import { backupErrors } from './backups.errors';

/** The list of backups, and what an admin does with it. */
@Injectable()
export class BackupsService {
  private readonly logger = new Logger(BackupsService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly archives: ArchivesService,
    private readonly runs: BackupRunsService,
    private readonly audit: AuditService,
  ) {}

  /** It answers while the store does not, which is when a failure most needs to be seen. */
  async list(query: PageQuery): Promise<Page<Backup>> {
    await this.runs.failSilent();
    await this.matchStore();
    const backups = this.database.kysely
      .selectFrom('backups')
      .select('id')
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc');
    return this.database.loadPage(Backup, await paginate(backups, query));
  }

  /** The store has the last word on what exists: a restore empties the list, and an operator may move archives. */
  async matchStore(): Promise<void> {
    // Read first, so that a backup which finishes meanwhile is not taken for lost.
    const known = await this.database.tx.find(Backup);
    const stored = await this.archives.list().catch((error: unknown) => {
      this.logger.warn({ err: error }, 'Cannot list the backups in the store');
      return null;
    });
    if (!stored) return;
    const [knownNames, storedNames] = [new Set(known.map(({ name }) => name)), new Set(stored.map(({ name }) => name))];
    const lost = known.filter(({ name, state }) => state === 'ready' && !storedNames.has(name));
    if (lost.length > 0) await this.database.tx.delete(Backup, { id: In(lost.map(({ id }) => id)) });
    for (const { key: _key, ...archive } of stored.filter(({ name }) => !knownNames.has(name)))
      await this.database.insertUnlessTaken(Backup, { ...archive, state: 'ready', progress: 100 });
  }

  @Transactional()
  async start(admin: Actor): Promise<Backup> {
    const backup = await this.runs.request('manual');
    if (!backup) throw backupErrors.BACKUP_UNDER_WAY();
    await this.audit.record(admin, 'backup.started', backup.id, { title: backup.name });
    return backup;
  }

  /** It holds everyone's data, so no byte leaves before the audit log says who took it. */
  async serve(admin: Actor, id: number): Promise<ServedFile> {
    const { name, size, state } = await this.get(id);
    if (state !== 'ready' || size === null) throw backupErrors.BACKUP_NOT_READY();
    await this.audit.record(admin, 'backup.downloaded', id, { title: name });
    return {
      version: name,
      name,
      mimeType: 'application/x-tar',
      size,
      isPublic: false,
      isDownload: true,
      open: (range) =>
        this.archives.open(name, range).catch((error: unknown) => {
          throw error instanceof MissingObject ? backupErrors.BACKUP_NOT_FOUND() : error;
        }),
    };
  }

  /** One that is under way stops when its worker finds the row gone. */
  async remove(admin: Actor, id: number): Promise<void> {
    const { name } = await this.get(id);
    await this.archives.remove(name);
    await this.database.transaction(async () => {
      await this.database.tx.delete(Backup, { name });
      await this.runs.freeSpaceSoon();
      await this.audit.record(admin, 'backup.deleted', id, { title: name });
    });
  }

  private async get(id: number): Promise<Backup> {
    const backup = await this.database.tx.findOneBy(Backup, { id });
    if (!backup) throw backupErrors.BACKUP_NOT_FOUND();
    return backup;
  }
}
