import {
  searchDocument,
  specializationNames,
  SPECIALIZATIONS,
  type ApplicationStatus,
  type UserSort,
} from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type OrderByCondition, type SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  matchesSearchOld,
  paginateMatchesOld,
  say,
  Transactional,
  type Actor,
  type Page,
  type ReceivedFile,
} from '../../../platform';
import { AuditService } from '../../audit';
import { AccountCreated, RoleChanged } from '../../auth';
import { fileUrl, FileUsesService, MediaService, type StoredFile } from '../../media';
import { NotificationsService } from '../../notifications';
import { PersonalDataService, TeacherProfile, UsersService, type User } from '../../users';
import { applicationErrors } from './applications.errors';
import { decisionNotification, receivedMessage } from './applications.notifications';
import { ApplyToTeachRequest, type ApplicationListQuery } from './applications.requests';
import type { ApplicationCountsResponse } from './applications.responses';
import { TeacherApplication } from './teacher-application.entity';

/** What a search finds each specialization by, as JSON for the query. */
const SPECIALIZATION_TEXTS = JSON.stringify(
  Object.fromEntries(
    SPECIALIZATIONS.map((key) => [
      key,
      searchDocument(key, say('ar', specializationNames[key]), say('en', specializationNames[key])),
    ]),
  ),
);
const SEARCHED = `(user.searchText || coalesce(
  CAST(:specializations AS jsonb) ->> coalesce(profile.specialization, application.specialization), ''))`;

const ORDERS: Record<UserSort, OrderByCondition> = {
  newest: { 'application.createdAt': 'DESC', 'application.id': 'DESC' },
  oldest: { 'application.createdAt': 'ASC', 'application.id': 'ASC' },
  name: { 'user.firstName': 'ASC', 'user.lastName': 'ASC', 'user.id': 'ASC' },
  email: { 'user.email': 'ASC' },
};

@Injectable()
export class ApplicationsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly users: UsersService,
    private readonly media: MediaService,
    private readonly fileUses: FileUsesService,
    private readonly notifications: NotificationsService,
    private readonly personalData: PersonalDataService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountCreated, ({ user }) => this.approveIfTeacher(user));
    this.events.on(RoleChanged, (change) => this.followRole(change));
    this.personalData.register({
      key: 'teacher_applications.user_id',
      exported: `specialization, experience, bio, qualifications, status, rejection_reason, created_at, decided_at,
        (SELECT original_name FROM files WHERE files.id = cv_file_id) AS cv`,
      erase: (userId) => this.eraseAllOf(userId),
    });
  }

  async apply(
    applicant: Actor,
    request: ApplyToTeachRequest,
    upload: ReceivedFile | null,
  ): Promise<TeacherApplication> {
    if (applicant.role !== 'student') throw applicationErrors.ONLY_STUDENTS_APPLY();
    const cv = upload && (await this.media.store(applicant.id, 'cv', upload));
    try {
      return await this.submit(applicant.id, request, cv);
    } catch (error) {
      if (cv) await this.media.discard(cv);
      throw error;
    }
  }

  findLatest(userId: number): Promise<TeacherApplication | null> {
    return this.current().andWhere({ userId }).getOne();
  }

  async getLatest(userId: number): Promise<TeacherApplication> {
    const application = await this.findLatest(userId);
    if (!application) throw applicationErrors.APPLICATION_NOT_FOUND();
    return application;
  }

  list(query: ApplicationListQuery): Promise<Page<TeacherApplication>> {
    const search = matchesSearchOld(SEARCHED, query.q);
    const applications = this.current().andWhere(search.sql, {
      ...search.parameters,
      specializations: SPECIALIZATION_TEXTS,
    });
    if (query.status) applications.andWhere({ status: query.status });
    return paginateMatchesOld(applications.orderBy(ORDERS[query.sort ?? 'newest']), query);
  }

  async counts(): Promise<ApplicationCountsResponse> {
    const groups = await this.current()
      .select(['application.status AS status', 'count(*) AS count'])
      .groupBy('application.status')
      .getRawMany<{ status: ApplicationStatus; count: number }>();
    const count = (status: ApplicationStatus): number => groups.find((group) => group.status === status)?.count ?? 0;
    const [pending, approved, rejected] = [count('pending'), count('approved'), count('rejected')];
    const total = pending + approved + rejected;
    return { total, pending, approved, rejected, approvalRate: total ? Math.round((100 * approved) / total) : 0 };
  }

  @Transactional()
  async approve(admin: Actor, userId: number): Promise<TeacherApplication> {
    const { status } = await this.getLatest(userId);
    const { role } = await this.users.lock(userId);
    if (status === 'pending' && role === 'admin') throw applicationErrors.ONLY_STUDENTS_APPLY();
    const application = await this.decide(userId, { status: 'approved', rejectionReason: null });
    await this.users.makeTeacher(userId, application);
    await this.audit.record(admin, 'application.approved', application.id);
    return this.getLatest(userId);
  }

  @Transactional()
  async reject(admin: Actor, userId: number, reason: string | null): Promise<TeacherApplication> {
    const application = await this.decide(userId, { status: 'rejected', rejectionReason: reason });
    await this.audit.record(admin, 'application.rejected', application.id);
    return application;
  }

  @Transactional()
  private async submit(
    userId: number,
    { keepCv = true, ...request }: ApplyToTeachRequest,
    newCv: StoredFile | null,
  ): Promise<TeacherApplication> {
    const cv = newCv ?? (keepCv ? (await this.findLatest(userId))?.cvFile : null);
    const id = await this.database.insertUnlessTaken(TeacherApplication, {
      ...request,
      userId,
      cvFileId: cv?.id ?? null,
      status: 'pending',
      createdAt: this.clock.now(),
    });
    if (id === null) throw applicationErrors.APPLICATION_PENDING();
    // Asked again, because an earlier application may have been approved since this request began.
    if ((await this.users.get(userId)).role !== 'student') throw applicationErrors.ONLY_STUDENTS_APPLY();
    if (cv) await this.fileUses.attach('application_cv', id, userId, fileUrl(cv));
    await this.notifications.notifyAdmins(`application-received:${id}`, receivedMessage);
    return this.getLatest(userId);
  }

  private async decide(
    userId: number,
    decision: Pick<TeacherApplication, 'status' | 'rejectionReason'>,
  ): Promise<TeacherApplication> {
    const { affected } = await this.database.tx.update(
      TeacherApplication,
      { userId, status: 'pending' },
      { ...decision, decidedAt: this.clock.now() },
    );
    const application = await this.latestOfEach().andWhere({ userId }).getOne();
    if (!application) throw applicationErrors.APPLICATION_NOT_FOUND();
    if (!affected) throw applicationErrors.APPLICATION_DECIDED();
    await this.notifications.notify(userId, `application:${application.id}`, decisionNotification(application));
    return application;
  }

  private async approveIfTeacher({ id: userId, role, createdAt }: User): Promise<void> {
    if (role !== 'teacher') return;
    await this.database.tx.insert(TeacherApplication, { userId, status: 'approved', createdAt, decidedAt: createdAt });
    await this.users.makeTeacher(userId, await this.getLatest(userId));
  }

  /** Giving the role approves. */
  private async followRole({ user }: RoleChanged): Promise<void> {
    const { id: userId } = user;
    if (user.role !== 'teacher') return;
    const status = (await this.findLatest(userId))?.status;
    if (status === 'pending') {
      await this.users.makeTeacher(userId, await this.decide(userId, { status: 'approved', rejectionReason: null }));
    } else if (status !== 'approved') {
      const now = this.clock.now();
      await this.database.tx.insert(TeacherApplication, { userId, status: 'approved', createdAt: now, decidedAt: now });
      await this.users.updateTeacherProfile(userId, {});
    }
  }

  private async eraseAllOf(userId: number): Promise<void> {
    const applications = await this.database.tx.findBy(TeacherApplication, { userId });
    await this.fileUses.release(
      'application_cv',
      applications.map(({ id }) => id),
    );
    await this.database.tx.delete(TeacherApplication, { userId });
  }

  /** An approval counts only while its holder has the role, so a former teacher can apply afresh. */
  private current(): SelectQueryBuilder<TeacherApplication> {
    return this.latestOfEach()
      .leftJoinAndMapOne(
        'application.profile',
        TeacherProfile,
        'profile',
        `profile.userId = application.userId AND application.status = 'approved'`,
      )
      .andWhere(`(application.status <> 'approved' OR user.role = 'teacher')`);
  }

  private latestOfEach(): SelectQueryBuilder<TeacherApplication> {
    return this.database.tx
      .createQueryBuilder(TeacherApplication, 'application')
      .innerJoinAndSelect('application.user', 'user')
      .leftJoinAndSelect('application.cvFile', 'cvFile')
      .where(
        'NOT EXISTS (SELECT 1 FROM teacher_applications later WHERE later.user_id = application.user_id AND later.id > application.id)',
      );
  }
}
