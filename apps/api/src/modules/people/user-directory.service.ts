import { parsePhone, type UserSort, type UserStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type OrderByCondition, type SelectQueryBuilder } from 'typeorm';
import {
  countOf,
  countRowsOld,
  DatabaseService,
  givenFields,
  inBatchesOld,
  matchesSearchOld,
  Page,
  paginateOld,
  paginateMatchesOld,
} from '../../platform';
import { AccountAdministrationService } from '../auth';
import { TeacherApplication } from '../teacher';
import { accountRevision, presentUser, User, UsersService } from '../users';
import type { UserListQuery } from './people.requests';
import type { ManagedUserResponse, UserCountsResponse, UserFileResponse } from './people.responses';

/** Each is the order of an index, so that a page never sorts the whole table. */
const ORDERS: Record<UserSort, OrderByCondition> = {
  newest: { 'person.createdAt': 'DESC', 'person.id': 'DESC' },
  oldest: { 'person.createdAt': 'ASC', 'person.id': 'ASC' },
  name: { 'person.firstName': 'ASC', 'person.lastName': 'ASC', 'person.id': 'ASC' },
  email: { 'person.email': 'ASC' },
};

const USABLE = 'person.suspended_at IS NULL AND NOT person.is_invited';
const APPLYING = `EXISTS (SELECT 1 FROM teacher_applications WHERE user_id = person.id AND status = 'pending')`;
const STATUSES: Record<UserStatus, string> = {
  suspended: 'person.suspended_at IS NOT NULL',
  invited: 'person.suspended_at IS NULL AND person.is_invited',
  pending: `${USABLE} AND ${APPLYING}`,
  active: `${USABLE} AND NOT ${APPLYING}`,
};

function present(user: User, isApplying: boolean): ManagedUserResponse {
  const usable = isApplying ? 'pending' : 'active';
  const unsuspended = user.isInvited ? 'invited' : usable;
  return {
    ...presentUser(user),
    phone: user.phone,
    status: user.suspendedAt ? 'suspended' : unsuspended,
    revision: accountRevision(user),
  };
}

/** Everyone, as the console lists them. */
@Injectable()
export class UserDirectoryService {
  constructor(
    private readonly database: DatabaseService,
    private readonly users: UsersService,
    private readonly accounts: AccountAdministrationService,
  ) {}

  async list(query: UserListQuery): Promise<Page<ManagedUserResponse>> {
    const people = this.matching(query).orderBy(ORDERS[query.sort ?? 'newest']);
    const { items, total } = await (query.q
      ? paginateMatchesOld(people, query)
      : paginateOld(people, query, () => this.count(query)));
    return new Page(await this.describe(items), total);
  }

  async *every(query: UserListQuery): AsyncGenerator<ManagedUserResponse[]> {
    for await (const users of inBatchesOld(this.matching(query))) yield this.describe(users);
  }

  async counts(): Promise<UserCountsResponse> {
    const [students, teachers, admins] = await Promise.all([
      this.users.count('student'),
      this.users.count('teacher'),
      this.users.count('admin'),
    ]);
    return { total: students + teachers + admins, students, teachers, admins };
  }

  async fileOf(id: number): Promise<UserFileResponse> {
    const user = await this.users.getExisting(id);
    return {
      ...present(user, (await this.applicantsAmong([user])).has(id)),
      isEmailVerified: user.emailVerifiedAt !== null,
      hasSecondFactor: await this.accounts.hasSecondFactor(id),
    };
  }

  /** Applicants are few and are counted; the rest is kept. */
  private async count({ role, status }: UserListQuery): Promise<number> {
    if (status !== 'pending' && status !== 'active')
      return countOf(this.database, 'users', { kind: role, state: status });
    const applying = await countRowsOld(this.matching({ role, status: 'pending' }));
    return status === 'pending'
      ? applying
      : (await countOf(this.database, 'users', { kind: role, state: 'usable' })) - applying;
  }

  /** `q` is words of a name, a username or an address, or a whole mobile number. */
  private matching({ q = '', role, status }: UserListQuery): SelectQueryBuilder<User> {
    const search = matchesSearchOld('person.searchText', q);
    const phone = parsePhone(q);
    return this.database.tx
      .createQueryBuilder(User, 'person')
      .where(givenFields({ role, deletedAt: IsNull() }))
      .andWhere(phone ? `(${search.sql} OR person.phone = :phone)` : search.sql, { ...search.parameters, phone })
      .andWhere(status ? STATUSES[status] : 'TRUE');
  }

  private async describe(users: User[]): Promise<ManagedUserResponse[]> {
    const applicants = await this.applicantsAmong(users);
    return users.map((user) => present(user, applicants.has(user.id)));
  }

  private async applicantsAmong(users: User[]): Promise<Set<number>> {
    const where = { userId: In(users.map(({ id }) => id)), status: 'pending' as const };
    const applications = await this.database.tx.find(TeacherApplication, { select: { userId: true }, where });
    return new Set(applications.map(({ userId }) => userId));
  }
}
