import { Injectable } from '@nestjs/common';
import { DatabaseService, DAY_MS, revisionOf, Transactional, type Actor } from '../../../platform';
import { IntakeRecordsService, type Intake } from '../../courses';
import { intakeErrors } from '../intakes.errors';
import type { ReleaseResponse } from '../intakes.responses';
import { IntakeDatesService } from './intake-dates.service';
import { IntakesService } from './intakes.service';

/** When each item opens for one intake. A live class has its own time, and a free preview is always open. */
@Injectable()
export class ReleasesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly intakes: IntakesService,
    private readonly records: IntakeRecordsService,
    private readonly dates: IntakeDatesService,
  ) {}

  async listOf({ id: intakeId, courseId, startsAt }: Intake): Promise<ReleaseResponse[]> {
    const items = await this.database.kysely
      .selectFrom('courseItems')
      .leftJoin('intakeReleases', (join) =>
        join.onRef('itemId', '=', 'courseItems.id').on('intakeReleases.intakeId', '=', intakeId),
      )
      .select([
        'id',
        'kind',
        'title',
        'titleAr',
        'opensAfterDays',
        'courseItems.opensAt as ownDate',
        'intakeReleases.opensAt',
      ])
      .where((eb) => eb.and({ courseId, isPreview: false }))
      .where('kind', '<>', 'live')
      .orderBy('position')
      .execute();
    return items.map(({ ownDate, opensAfterDays, ...item }) => ({
      ...item,
      usualOpensAt: new Date(Math.max(ownDate?.getTime() ?? 0, startsAt.getTime() + (opensAfterDays ?? 0) * DAY_MS)),
      revision: revisionOf([item.opensAt]),
    }));
  }

  async getTaught(teacher: Actor, intakeId: number, itemId: number): Promise<ReleaseResponse> {
    const { intake } = await this.intakes.lockTaught(teacher, intakeId);
    const release = (await this.listOf(intake)).find(({ id }) => id === itemId);
    if (!release) throw intakeErrors.RELEASE_NOT_FOUND();
    return release;
  }

  @Transactional()
  async set(teacher: Actor, intakeId: number, itemId: number, opensAt: string | null | undefined): Promise<void> {
    await this.getTaught(teacher, intakeId, itemId);
    if (opensAt !== undefined)
      await this.records.release(intakeId, itemId, opensAt === null ? null : await this.dates.read(opensAt));
  }
}
