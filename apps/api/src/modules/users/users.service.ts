import { foldIdentifier, searchDocument, type MarketingTopic, type preferenceFields, type Role } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import {
  Clock,
  Database,
  EventBus,
  givenFields,
  matchesSearch,
  paginate,
  Transactional,
  type Page,
} from '../../platform';
import { TeacherProfile } from './teacher-profile.entity';
import { User } from './user.entity';
import { userErrors } from './users.errors';
import type { UserListQuery } from './users.requests';

type Profile = Pick<User, 'firstName' | 'lastName' | 'email'>;
type Preferences = Partial<Pick<User, keyof typeof preferenceFields>>;
export type NewUser = Preferences &
  Pick<User, 'username' | 'email' | 'firstName' | 'lastName' | 'role' | 'passwordHash'> & {
    isVerified: boolean;
  };
export type TeacherDetails = Pick<TeacherProfile, 'specialization' | 'experience' | 'bio' | 'qualifications'>;

export class UserRenamed {
  constructor(readonly user: User) {}
}

const searchTextOf = (user: Profile & Pick<User, 'username'>): string =>
  searchDocument(user.firstName, user.lastName, user.username, user.email);

@Injectable()
export class UsersService {
  constructor(
    private readonly database: Database,
    private readonly events: EventBus,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async create({ isVerified, ...details }: NewUser): Promise<User> {
    await this.database.lock(`email:${details.email}`);
    const now = this.clock.now();
    const usernameKey = foldIdentifier(details.username);
    const id = await this.database.insertUnlessTaken(User, {
      ...details,
      usernameKey,
      searchText: searchTextOf(details),
      emailVerifiedAt: isVerified ? now : null,
      createdAt: now,
    });
    if (id !== null) return this.get(id);
    throw (await this.database.tx.existsBy(User, { usernameKey }))
      ? userErrors.USERNAME_TAKEN()
      : userErrors.EMAIL_TAKEN();
  }

  /** Makes changes to one account take turns, until the transaction ends. */
  lock(id: number): Promise<User> {
    return this.database.tx.findOneOrFail(User, { where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  /** `user` must be locked. A new address is not verified. */
  async updateProfile(user: User, changes: Partial<Profile>): Promise<User> {
    const { id, firstName, lastName, email } = { ...user, ...givenFields(changes) };
    const isNewEmail = email !== user.email;
    if (isNewEmail) {
      // An update has no ON CONFLICT, so those who want one address take turns instead.
      await this.database.lock(`email:${email}`);
      if (await this.database.tx.existsBy(User, { email })) throw userErrors.EMAIL_TAKEN();
    }
    const searchText = searchTextOf({ ...user, firstName, lastName, email });
    await this.database.tx.update(
      User,
      { id },
      { firstName, lastName, email, searchText, ...(isNewEmail && { emailVerifiedAt: null }) },
    );
    const updated = await this.get(id);
    if (firstName !== user.firstName || lastName !== user.lastName) await this.events.publish(new UserRenamed(updated));
    return updated;
  }

  async setPreferences(id: number, changes: Preferences): Promise<User> {
    const given = givenFields(changes);
    if (Object.keys(given).length > 0) await this.database.tx.update(User, { id }, given);
    return this.get(id);
  }

  async setAvatarUrl(id: number, avatarUrl: string | null): Promise<User> {
    await this.database.tx.update(User, { id }, { avatarUrl });
    return this.get(id);
  }

  /** Frees the username and the address for a new account. */
  async anonymise(id: number): Promise<void> {
    const [key, now] = [`deleted:${id}`, this.clock.now()];
    await this.database.tx.update(
      User,
      { id },
      {
        username: key,
        usernameKey: key,
        email: key,
        firstName: 'حساب',
        lastName: 'محذوف',
        avatarUrl: null,
        passwordHash: '',
        searchText: '',
        emailNotifications: false,
        newCourses: false,
        specialOffers: false,
        emailVerifiedAt: null,
        suspendedAt: now,
        deletedAt: now,
      },
    );
  }

  async subscriberIds(topic: MarketingTopic, afterId: number, take: number): Promise<number[]> {
    const where = { [topic]: true, id: MoreThan(afterId), suspendedAt: IsNull() };
    return (await this.database.tx.find(User, { select: { id: true }, where, order: { id: 'ASC' }, take })).map(
      ({ id }) => id,
    );
  }

  listAdmins(): Promise<User[]> {
    return this.database.tx.findBy(User, { role: 'admin', suspendedAt: IsNull() });
  }

  async markVerified(id: number): Promise<void> {
    await this.database.tx.update(User, { id, emailVerifiedAt: IsNull() }, { emailVerifiedAt: this.clock.now() });
  }

  /** For an id that came from the database or the sign-in, and so must exist. */
  get(id: number): Promise<User> {
    return this.database.tx.findOneByOrFail(User, { id });
  }

  /** The only query that loads the password hash. */
  findForSignIn(usernameOrEmail: string): Promise<User | null> {
    return this.database.tx
      .createQueryBuilder(User, 'user')
      .addSelect('user.passwordHash')
      .where('(user.usernameKey = :key OR user.email = :key)', { key: foldIdentifier(usernameOrEmail) })
      .andWhere({ deletedAt: IsNull() })
      .getOne();
  }

  async setPasswordHash(id: number, passwordHash: string): Promise<void> {
    await this.database.tx.update(User, { id }, { passwordHash });
  }

  list(query: UserListQuery): Promise<Page<User>> {
    const search = matchesSearch('user.searchText', query.q);
    const users = this.database.tx
      .createQueryBuilder(User, 'user')
      .where({ deletedAt: IsNull() })
      .andWhere(search.sql, search.parameters);
    if (query.role) users.andWhere({ role: query.role });
    return paginate(users.orderBy('user.createdAt', 'DESC').addOrderBy('user.id', 'DESC'), query);
  }

  count(role?: Role): Promise<number> {
    return this.database.tx.countBy(User, givenFields({ role, deletedAt: IsNull() }));
  }

  @Transactional()
  async makeTeacher(
    userId: number,
    { specialization, experience, bio, qualifications }: TeacherDetails,
  ): Promise<void> {
    await this.database.tx.update(User, { id: userId, role: 'student' }, { role: 'teacher' });
    await this.database.tx.upsert(TeacherProfile, { userId, specialization, experience, bio, qualifications }, [
      'userId',
    ]);
  }

  async updateTeacherProfile(userId: number, changes: Partial<TeacherDetails>): Promise<void> {
    await this.database.tx.upsert(TeacherProfile, { userId, ...givenFields(changes) }, ['userId']);
  }

  findTeacherProfile(userId: number): Promise<TeacherProfile | null> {
    return this.database.tx.findOneBy(TeacherProfile, { userId });
  }
}
