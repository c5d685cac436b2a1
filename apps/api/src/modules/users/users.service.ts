import { foldIdentifier, searchDocument, type MarketingTopic, type preferenceFields, type Role } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, IsNull, MoreThan } from 'typeorm';
import {
  ClockService,
  countOf,
  DatabaseService,
  EventsService,
  givenFields,
  isAmong,
  placeIn,
  prepareQuery,
  Transactional,
  type Placeholders,
  type Row,
} from '../../platform';
import { SettingsService } from '../settings';
import { TeacherProfile } from './teacher-profile.entity';
import { User } from './user.entity';
import { userErrors } from './users.errors';

type Profile = Pick<User, 'firstName' | 'lastName' | 'email' | 'username'>;
type Preferences = Partial<Pick<User, keyof typeof preferenceFields>>;
export type NewUser = Preferences &
  Pick<User, 'username' | 'email' | 'firstName' | 'lastName' | 'role'> & {
    passwordHash: string;
    isVerified: boolean;
  };
export type TeacherDetails = Pick<TeacherProfile, 'specialization' | 'experience' | 'bio' | 'qualifications'>;

const TEACHER_PROFILE = prepareQuery((kysely, { userId }: Placeholders<{ userId: number }>) =>
  kysely.selectFrom('teacherProfiles').selectAll().where('userId', '=', userId),
);

export class UserRenamed {
  constructor(readonly user: User) {}
}

export const searchTextOf = (user: Profile): string =>
  searchDocument(user.firstName, user.lastName, user.username, user.email);

@Injectable()
export class UsersService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settings: SettingsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async create({ isVerified, ...details }: NewUser): Promise<User> {
    await this.database.lock(`email:${details.email}`);
    const now = this.clock.now();
    const usernameKey = foldIdentifier(details.username);
    await this.database.lock(`username:${usernameKey}`);
    const id = await this.database.insertUnlessTaken(User, {
      ...details,
      language: details.language ?? (await this.settings.get()).defaultLanguage,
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

  /** For an id that someone typed. A deleted account is not found. */
  async getExisting(id: number): Promise<User> {
    const user = await this.database.tx.findOneBy(User, { id, deletedAt: IsNull() });
    if (!user) throw userErrors.USER_NOT_FOUND();
    return user;
  }

  async lockExisting(id: number): Promise<User> {
    await this.database.kysely.selectFrom('users').select('id').where('id', '=', id).forNoKeyUpdate().execute();
    return this.getExisting(id);
  }

  /** The account must be locked. */
  async change(
    id: number,
    changes: Partial<Pick<User, 'role' | 'phone' | 'suspendedAt' | 'isAssistant'>>,
  ): Promise<User> {
    await this.database.tx.update(User, { id }, changes);
    return this.get(id);
  }

  /** `user` must be locked. A new address is not verified. */
  async updateProfile(user: User, changes: Partial<Profile>): Promise<User> {
    const { id, firstName, lastName, email, username } = { ...user, ...givenFields(changes) };
    const isNewEmail = email !== user.email;
    if (isNewEmail) {
      // An update has no ON CONFLICT, so those who want one address take turns instead.
      await this.database.lock(`email:${email}`);
      if (await this.database.tx.existsBy(User, { email })) throw userErrors.EMAIL_TAKEN();
    }
    const usernameKey = foldIdentifier(username);
    if (usernameKey !== foldIdentifier(user.username)) {
      await this.database.lock(`username:${usernameKey}`);
      if (await this.database.tx.existsBy(User, { usernameKey })) throw userErrors.USERNAME_TAKEN();
    }
    const searchText = searchTextOf({ firstName, lastName, email, username });
    await this.database.tx.update(
      User,
      { id },
      { firstName, lastName, email, username, usernameKey, searchText, ...(isNewEmail && { emailVerifiedAt: null }) },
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
        phone: null,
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

  findActiveTeacher(id: number): Promise<User | null> {
    return this.database.tx.findOneBy(User, { id, role: 'teacher', suspendedAt: IsNull() });
  }

  /** In the order of their ids in the list. */
  async listActiveTeachers(ids: number[]): Promise<User[]> {
    if (ids.length === 0) return [];
    const found = await this.database.tx.findBy(User, { id: In(ids), role: 'teacher', suspendedAt: IsNull() });
    return found.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  }

  listAdmins(): Promise<User[]> {
    return this.database.tx.findBy(User, { role: 'admin', suspendedAt: IsNull() });
  }

  /** Whether nobody else could open the console. Ask inside the transaction that takes this admin away. */
  async isLastAdmin({ id, role }: User): Promise<boolean> {
    if (role !== 'admin') return false;
    // Two admins who leave together must not each count the other.
    await this.database.lock('admins');
    return (await this.listAdmins()).every((admin) => admin.id === id);
  }

  async markVerified(id: number): Promise<void> {
    await this.database.tx.update(User, { id, emailVerifiedAt: IsNull() }, { emailVerifiedAt: this.clock.now() });
  }

  hasOneName(id: number): Promise<boolean> {
    return this.database.tx.existsBy(User, { id, lastName: '' });
  }

  /** For an id that came from the database or the sign-in, and so must exist. */
  get(id: number): Promise<User> {
    return this.database.tx.findOneByOrFail(User, { id });
  }

  findByIdentifier(usernameOrEmail: string): Promise<User | null> {
    const key = foldIdentifier(usernameOrEmail);
    return this.database.tx.findOneBy(User, [
      { usernameKey: key, deletedAt: IsNull() },
      { email: key, deletedAt: IsNull() },
    ]);
  }

  /** The only query that loads the password hash. */
  async findForSignIn(usernameOrEmail: string): Promise<User | null> {
    const key = foldIdentifier(usernameOrEmail);
    const user = await this.database.kysely
      .selectFrom('users')
      .selectAll()
      .where((eb) => eb.or({ usernameKey: key, email: key }))
      .where('deletedAt', 'is', null)
      .executeTakeFirst();
    return user ?? null;
  }

  async setPasswordHash(id: number, passwordHash: string): Promise<void> {
    await this.database.tx.update(User, { id }, { passwordHash, isInvited: false });
  }

  count(role?: Role): Promise<number> {
    return countOf(this.database, 'users', { kind: role });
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

  /** In this order, and no one else. */
  async rankFeaturedTeachers(ids: number[]): Promise<void> {
    await this.database.kysely
      .updateTable('teacherProfiles')
      .set((eb) => ({ featuredRank: placeIn(ids, eb.ref('userId')) }))
      .where((eb) => eb.or([eb('featuredRank', 'is not', null), isAmong(eb.ref('userId'), ids)]))
      .execute();
  }

  async findTeacherProfile(userId: number): Promise<Row<'teacherProfiles'> | null> {
    return (await this.database.run(TEACHER_PROFILE, { userId }))[0] ?? null;
  }
}
