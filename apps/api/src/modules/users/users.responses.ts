import { ROLES, type Role } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../platform';
import type { User } from './user.entity';

/** A person as anyone may see them. */
export class PersonResponse {
  @Output() id!: number;
  @Output() firstName!: string;
  @Output() lastName!: string;
  @NullableOutput(String) profileImageUrl!: string | null;
}

/** A person as they themselves, their teacher or an admin may see them. */
export class ContactResponse extends PersonResponse {
  @Output() email!: string;
}

export class UserResponse extends ContactResponse {
  @Output() username!: string;
  @ChoiceOutput(ROLES) role!: Role;
  @Output() isTeacherApproved!: boolean;
  @Output() createdAt!: Date;
}

export type Person = Pick<User, 'id' | 'firstName' | 'lastName' | 'avatarUrl'>;

export function presentPerson({ id, firstName, lastName, avatarUrl }: Person): PersonResponse {
  return { id, firstName, lastName, profileImageUrl: avatarUrl };
}

export function presentContact(user: User): ContactResponse {
  return { ...presentPerson(user), email: user.deletedAt ? '' : user.email };
}

export function presentUser(user: User): UserResponse {
  const { username, role, createdAt } = user;
  return { ...presentContact(user), username, role, isTeacherApproved: role === 'teacher', createdAt };
}

/** Of what a person, or an admin, can edit of an account. */
export const accountRevision = ({ firstName, lastName, username, email, phone, role }: User): string =>
  revisionOf([firstName, lastName, username, email, phone, role]);
