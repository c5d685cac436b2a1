import { parsePhone, type UserSort, type UserStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import { Any } from 'typeorm';
import {
  countOf,
  countRows,
  DatabaseService,
  inBatches,
  matchesSearch,
  Page,
  paginate,
  paginateMatches,
  type ColumnsOf,
  type Select,
} from '../../platform';
import { AccountAdministrationService } from '../auth';
import { TeacherApplication } from '../teacher';
import { accountRevision, presentUser, User, UsersService } from '../users';
import type { UserListQuery } from './people.requests';
import type { ManagedUserResponse, UserCountsResponse, UserFileResponse } from './people.responses';

type People = Select<'users', { id: number }>;

/** Each is the order of an index, so that a page never sorts the whole table. */
const ORDERS: Record<UserSort, (people: People) => People> = {
  newest: (people) => people.orderBy('createdAt', 'desc').orderBy('id', 'desc'),
  oldest: (people) => people.orderBy('createdAt').orderBy('id'),
  name: (people) => people.orderBy('firstName').orderBy('lastName').orderBy('id'),
  email: (people) => people.orderBy('email'),
};

function hasStatus(eb: ColumnsOf<'users'>, status: UserStatus): Expression<SqlBool> {
  if (status === 'suspended') return eb('suspendedAt', 'is not', null);
  const isUnsuspended = eb('suspendedAt', 'is', null);
  if (status === 'invited') return isUnsuspended.and(eb.ref('isInvited'));
  const isApplying = eb.exists(
    eb
      .selectFrom('teacherApplications')
      .select('userId')
      .whereRef('userId', '=', 'users.id')
      .where('status', '=', 'pending'),
  );
  return eb.and([isUnsuspended, eb.not('isInvited'), status === 'pending' ? isApplying : eb.not(isApplying)]);
}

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
    const people = ORDERS[query.sort ?? 'newest'](this.matching(query));
    const { items, total } = await (query.q
      ? paginateMatches(this.database.kysely, people, query)
      : paginate(people, query, () => this.count(query)));
    return new Page(await this.describe(items), total);
  }

  async *every(query: UserListQuery): AsyncGenerator<ManagedUserResponse[]> {
    for await (const found of inBatches(this.matching(query), 'id')) yield this.describe(found);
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

  /** The kept totals do not know who is applying, so the few applicants are counted here. */
  private async count({ role, status }: UserListQuery): Promise<number> {
    if (status !== 'pending' && status !== 'active')
      return countOf(this.database, 'users', { kind: role, state: status });
    const applying = await countRows(this.matching({ role, status: 'pending' }));
    return status === 'pending'
      ? applying
      : (await countOf(this.database, 'users', { kind: role, state: 'usable' })) - applying;
  }

  /** `q` is words of a name, a username or an address, or a whole mobile number. */
  private matching({ q = '', role, status }: UserListQuery): People {
    const phone = parsePhone(q);
    let people = this.database.kysely.selectFrom('users').select('id').where('deletedAt', 'is', null);
    if (role) people = people.where('role', '=', role);
    if (status) people = people.where((eb) => hasStatus(eb, status));
    return people.where((eb) => {
      const hasWords = matchesSearch(eb.ref('searchText'), q);
      return phone ? eb.or([hasWords, eb('phone', '=', phone)]) : hasWords;
    });
  }

  private async describe(found: { id: number }[]): Promise<ManagedUserResponse[]> {
    const users = await this.database.load(User, found);
    const applicants = await this.applicantsAmong(users);
    return users.map((user) => present(user, applicants.has(user.id)));
  }

  private async applicantsAmong(users: User[]): Promise<Set<number>> {
    const where = { userId: Any(users.map(({ id }) => id)), status: 'pending' as const };
    const applications = await this.database.tx.find(TeacherApplication, { select: { userId: true }, where });
    return new Set(applications.map(({ userId }) => userId));
  }
}
