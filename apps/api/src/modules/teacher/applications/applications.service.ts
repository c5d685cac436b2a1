import type { ApplicationStatus } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  Page,
  paginateMatches,
  Transactional,
  type Actor,
  type ReceivedFile,
} from '../../../platform';
import { AuditService } from '../../audit';
import { AccountCreated, RoleChanged } from '../../auth';
import { fileUrl, FileUsesService, MediaService, type StoredFile } from '../../media';
import { NotificationsService } from '../../notifications';
import { PersonalDataService, personalRecords, TeacherProfile, UsersService, type User } from '../../users';
import { currentApplications, latestApplications, selectApplications } from './application-list';
import { applicationErrors } from './applications.errors';
import { decisionNotification, receivedNotification } from './applications.notifications';
import { ApplyToTeachRequest, type ApplicationListQuery } from './applications.requests';
import type { ApplicationCountsResponse } from './applications.responses';
import { TeacherApplication } from './teacher-application.entity';

const DETAILS = { user: true, cvFile: true };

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
    this.personalData.register(
      personalRecords('teacherApplications', 'userId', {
        exported: (eb) => [
          'specialization',
          'experience',
          'bio',
          'qualifications',
          'status',
          'rejectionReason',
          'createdAt',
          'decidedAt',
          eb.selectFrom('files').select('originalName').whereRef('files.id', '=', 'cvFileId').as('cv'),
        ],
        erase: (userId) => this.eraseAllOf(userId),
      }),
    );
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

  async findLatest(userId: number): Promise<TeacherApplication | null> {
    const found = await currentApplications(this.database.kysely).where('userId', '=', userId).execute();
    return (await this.load(found))[0] ?? null;
  }

  async getLatest(userId: number): Promise<TeacherApplication> {
    const application = await this.findLatest(userId);
    if (!application) throw applicationErrors.APPLICATION_NOT_FOUND();
    return application;
  }

  async list(query: ApplicationListQuery): Promise<Page<TeacherApplication>> {
    const { kysely } = this.database;
    const { items, total } = await paginateMatches(kysely, selectApplications(kysely, query), query);
    return new Page(await this.load(items), total);
  }

  async counts(): Promise<ApplicationCountsResponse> {
    const groups = await currentApplications(this.database.kysely)
      .clearSelect()
      .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
      .groupBy('status')
      .execute();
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
    await this.notifications.notifyAdmins(`application-received:${id}`, receivedNotification);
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
    const found = await latestApplications(this.database.kysely).where('userId', '=', userId).execute();
    const [application] = await this.database.load(TeacherApplication, found, DETAILS);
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

  /** An admin who gives someone the teacher's role also approves their application. */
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

  /** Gives each approved application its teacher's profile. */
  private async load(found: { id: number }[]): Promise<TeacherApplication[]> {
    const applications = await this.database.load(TeacherApplication, found, DETAILS);
    const approved = applications.filter(({ status }) => status === 'approved');
    const profiles = await this.database.tx.findBy(TeacherProfile, {
      userId: In(approved.map(({ userId }) => userId)),
    });
    for (const application of approved)
      application.profile = profiles.find(({ userId }) => userId === application.userId);
    return applications;
  }
}
