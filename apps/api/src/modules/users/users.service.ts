import { foldIdentifier, searchDocument, type Role } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Clock, Database, matchesSearch, paginate, Transactional, type Page } from '../../platform';
import { TeacherProfile } from './teacher-profile.entity';
import { User } from './user.entity';
import { userErrors } from './users.errors';
import type { UserListQuery } from './users.requests';

export type NewUser = Pick<User, 'username' | 'email' | 'firstName' | 'lastName' | 'role' | 'passwordHash'> & {
  isVerified: boolean;
};
export type TeacherDetails = Pick<TeacherProfile, 'specialization' | 'experience' | 'bio' | 'qualifications'>;

@Injectable()
export class UsersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async create({ isVerified, ...details }: NewUser): Promise<User> {
    const now = this.clock.now();
    const usernameKey = foldIdentifier(details.username);
    const id = await this.database.insertUnlessTaken(User, {
      ...details,
      usernameKey,
      searchText: searchDocument(details.firstName, details.lastName, details.username, details.email),
      emailVerifiedAt: isVerified ? now : null,
      createdAt: now,
    });
    if (id !== null) return this.get(id);
    throw (await this.database.tx.existsBy(User, { usernameKey }))
      ? userErrors.USERNAME_TAKEN()
      : userErrors.EMAIL_TAKEN();
  }

  find(id: number): Promise<User | null> {
    return this.database.tx.findOneBy(User, { id });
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
      .where('user.usernameKey = :key OR user.email = :key', { key: foldIdentifier(usernameOrEmail) })
      .getOne();
  }

  async setPasswordHash(id: number, passwordHash: string): Promise<void> {
    await this.database.tx.update(User, { id }, { passwordHash });
  }

  list(query: UserListQuery): Promise<Page<User>> {
    const search = matchesSearch('user.searchText', query.q);
    const users = this.database.tx.createQueryBuilder(User, 'user').where(search.sql, search.parameters);
    if (query.role) users.andWhere({ role: query.role });
    return paginate(users.orderBy('user.createdAt', 'DESC').addOrderBy('user.id', 'DESC'), query);
  }

  count(role?: Role): Promise<number> {
    return this.database.tx.countBy(User, role ? { role } : {});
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

  findTeacherProfile(userId: number): Promise<TeacherProfile | null> {
    return this.database.tx.findOneBy(TeacherProfile, { userId });
  }
}
