import { dayIn } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, momentAt } from '../../../platform';
import type { Intake, IntakeColumns } from '../../courses';
import { SettingsService } from '../../settings';
import { intakeErrors } from '../intakes.errors';
import type { UpdateIntakeRequest } from '../intakes.requests';

type Dates = Omit<IntakeColumns, 'name' | 'seats'>;

const LAST_MOMENT = 'T23:59:59';

/** Reads an intake's dates as they were typed, in the site's zone. */
@Injectable()
export class IntakeDatesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settings: SettingsService,
  ) {}

  /** `timeOfDay` completes a day that has no time. */
  async read(typed: string, timeOfDay = 'T00:00'): Promise<Date> {
    if (/T.*[Z+-]/.test(typed)) return new Date(typed);
    const { timezone } = await this.settings.get();
    const moment = momentAt(typed.includes('T') ? typed : typed + timeOfDay, timezone);
    return (await this.database.kysely.selectNoFrom(moment.as('moment')).executeTakeFirstOrThrow()).moment;
  }

  /** All four dates after a request's changes to those that an intake `had`. It throws if they are out of order. */
  async after(request: UpdateIntakeRequest, had: Partial<Intake> & Pick<Intake, 'startsAt'>): Promise<Dates> {
    const changed = async (
      typed: string | null | undefined,
      kept: Date | null = null,
      timeOfDay?: string,
    ): Promise<Date | null> => {
      if (typed === undefined) return kept;
      return typed === null ? null : this.read(typed, timeOfDay);
    };
    const startsAt = (await changed(request.startsAt)) ?? had.startsAt;
    const endsAt = await changed(request.endsAt, had.endsAt, LAST_MOMENT);
    const enrollmentOpensAt = await changed(request.enrollmentOpensAt, had.enrollmentOpensAt);
    const enrollmentClosesAt =
      (await changed(request.enrollmentClosesAt, had.enrollmentClosesAt, LAST_MOMENT)) ??
      (await this.usualClose(startsAt, endsAt));
    if (endsAt && endsAt <= startsAt) throw intakeErrors.INTAKE_ENDS_TOO_SOON();
    if (enrollmentOpensAt && enrollmentClosesAt <= enrollmentOpensAt) throw intakeErrors.ENROLLMENT_CLOSES_TOO_SOON();
    if (endsAt && enrollmentClosesAt > endsAt) throw intakeErrors.ENROLLMENT_CLOSES_TOO_LATE();
    return { startsAt, endsAt, enrollmentOpensAt, enrollmentClosesAt };
  }

  private async usualClose(startsAt: Date, endsAt: Date | null): Promise<Date> {
    const endOfFirstDay = await this.read(dayIn((await this.settings.get()).timezone, startsAt), LAST_MOMENT);
    return endsAt && endsAt < endOfFirstDay ? endsAt : endOfFirstDay;
  }
}
