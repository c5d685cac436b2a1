import { dayIn, fullName, readCertificateCode } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  isCode,
  paginate,
  RateLimitsService,
  unguessableCode,
  type Actor,
  type Page,
  type RateLimit,
  type Row,
} from '../../platform';
import { CourseTakenBack } from '../access';
import { CoursesService, titleValue } from '../courses';
import { CourseCompleted, StoredProgressService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { Review } from '../reviews';
import { SettingsService } from '../settings';
import { UsersService } from '../users';
import { Certificate } from './certificate.entity';
import { certificateErrors as errors } from './certificates.errors';
import { CertificateIssued } from './certificates.events';
import { issuedNotification } from './certificates.notifications';
import type { CertificateListQuery } from './certificates.requests';
import { CourseCertificatesService } from './design/course-certificates.service';

/** For each network. A code has 100 random bits, so this is a second guard, and loose enough for an office's typing. */
const WRONG_CODES: RateLimit = { name: 'wrong-certificate-codes', attempts: 60, perSeconds: 10 * 60 };

function requireValid(certificate: Certificate | null): Certificate {
  if (!certificate) throw errors.CERTIFICATE_NOT_FOUND();
  if (certificate.revokedAt) throw errors.CERTIFICATE_REVOKED();
  return certificate;
}

@Injectable()
export class CertificatesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly progress: StoredProgressService,
    private readonly users: UsersService,
    private readonly notifications: NotificationsService,
    private readonly terms: CourseCertificatesService,
    private readonly events: EventsService,
    private readonly settings: SettingsService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseCompleted, ({ userId, courseId }) => this.issue(userId, courseId));
    this.events.on(CourseTakenBack, ({ userId, courseId }) => this.revoke(userId, courseId));
  }

  /** For anyone who has a code. It answers 429 to a network that has tried too many that name nothing. */
  async verify(typed: string, network: string): Promise<Certificate> {
    await this.limits.spend(WRONG_CODES, network);
    const certificate = await this.find(typed);
    if (certificate) await this.limits.refund(WRONG_CODES, network);
    return requireValid(certificate);
  }

  async listHeldBy(userId: number, query: CertificateListQuery): Promise<Page<Row<'certificates'>>> {
    await this.progress.catchUp(userId);
    const held = this.database.kysely
      .selectFrom('certificates')
      .selectAll()
      .where((eb) => eb.and({ userId, courseId: query.courseId }))
      .where('revokedAt', 'is', null);
    return paginate(held.orderBy('issuedAt', 'desc').orderBy('id', 'desc'), query);
  }

  async getHeld(holder: Actor, code: string): Promise<Certificate> {
    const certificate = await this.find(code);
    return requireValid(certificate?.userId === holder.id ? certificate : null);
  }

  private async find(typed: string): Promise<Certificate | null> {
    const code = readCertificateCode(typed);
    return isCode(code) ? this.database.tx.findOneBy(Certificate, { code }) : null;
  }

  /** The code stays revoked for good; completing the course after a later grant earns a new one. */
  private async revoke(userId: number, courseId: number): Promise<void> {
    await this.database.tx.update(
      Certificate,
      { userId, courseId, revokedAt: IsNull() },
      { revokedAt: this.clock.now() },
    );
  }

  private async issue(userId: number, courseId: number): Promise<void> {
    const [holder, course] = [await this.users.get(userId), await this.courses.get(courseId)];
    if (holder.deletedAt) return;
    const [code, title] = [unguessableCode(), titleValue(course)];
    const { hours, accreditation, design } = await this.terms.termsOf(courseId);
    const { timezone } = await this.settings.get();
    const intake = await this.database.kysely
      .selectFrom('intakeMembers')
      .innerJoin('intakes', 'intakes.id', 'intakeMembers.intakeId')
      .select(['startsAt', 'endsAt'])
      .where('intakeMembers.userId', '=', userId)
      .where('intakeMembers.courseId', '=', courseId)
      .executeTakeFirst();
    const id = await this.database.insertUnlessTaken(Certificate, {
      code,
      userId,
      courseId,
      holderName: fullName(holder),
      title: title.en,
      titleAr: title.ar,
      teacherName: course.teacher && !course.teacher.deletedAt ? fullName(course.teacher) : null,
      hours,
      accreditation,
      signatories: design.signatories,
      intakeStartsOn: intake ? dayIn(timezone, intake.startsAt) : null,
      intakeEndsOn: intake?.endsAt ? dayIn(timezone, intake.endsAt) : null,
      issuedAt: this.clock.now(),
      issuedOn: dayIn(timezone, this.clock.now()),
    });
    if (id === null) return;
    const hasReviewed = await this.database.tx.existsBy(Review, { userId, courseId });
    await this.notifications.notify(userId, `certificate:${id}`, issuedNotification(course, hasReviewed));
    await this.events.publish(new CertificateIssued(userId, courseId));
  }
}
