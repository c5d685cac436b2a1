import type { Role } from '@mirqat/domain';
import { hashPassword } from '../modules/auth';
import { ApplicationsService } from '../modules/teacher';
import { UsersService } from '../modules/users';
import { unguessableCode, type Actor } from '../platform';
import { DEMO_APPLICANTS, DEMO_STUDENT_NAMES, DEMO_TEACHERS, type DemoTeacher } from './content';
import type { Stage } from './stage';

export interface Cast {
  admin: Actor;
  /** The account that a visitor signs in to. */
  student: Actor;
  teachers: Map<string, Actor>;
  crowd: { actor: Actor; joinedDaysAgo: number }[];
  signInIds: number[];
}

type Person = Pick<DemoTeacher, 'username' | 'firstName' | 'lastName'>;

export const SITE_AGE_DAYS = 170;
const FIRST_STUDENT_DAYS_AGO = 150;

export async function loadPeople(stage: Stage): Promise<Cast> {
  const applications = stage.app.get(ApplicationsService);
  // Nobody knows this password; the three sign-in accounts get theirs at each start.
  const passwordHash = await hashPassword(unguessableCode());

  async function join({ username, firstName, lastName }: Person, role: Role): Promise<Actor> {
    const email = `${username}@demo.example`;
    const { id } = await stage.app.get(UsersService).create({
      username,
      firstName,
      lastName,
      email,
      role,
      passwordHash,
      isVerified: true,
      emailNotifications: false,
    });
    return { id, role, hasAdminPowers: role === 'admin' };
  }

  async function apply(person: DemoTeacher): Promise<Actor> {
    const applicant = await join(person, 'student');
    await applications.apply(
      applicant,
      { specialization: person.specialization, experience: person.experience, bio: person.bio },
      null,
    );
    return applicant;
  }

  const teachers = new Map<string, Actor>();
  const [admin, student] = await stage.daysAgo(SITE_AGE_DAYS, async () => {
    const owner = await join({ username: 'admin', firstName: 'منيرة', lastName: 'التجريبية' }, 'admin');
    for (const person of DEMO_TEACHERS) {
      const applicant = await apply(person);
      await applications.approve(owner, applicant.id);
      teachers.set(person.username, { ...applicant, role: 'teacher' });
    }
    return [owner, await join({ username: 'student', firstName: 'سارة', lastName: 'التجريبية' }, 'student')];
  });

  const crowd: Cast['crowd'] = [];
  for (const [index, name] of DEMO_STUDENT_NAMES.entries()) {
    const joinedDaysAgo = FIRST_STUDENT_DAYS_AGO * (1 - index / DEMO_STUDENT_NAMES.length);
    const actor = await stage.daysAgo(joinedDaysAgo, () =>
      join({ ...name, username: `demo.student${index + 1}` }, 'student'),
    );
    crowd.push({ actor, joinedDaysAgo });
  }
  for (const [index, person] of DEMO_APPLICANTS.entries()) await stage.daysAgo(index + 0.5, () => apply(person));

  const signInIds = [student, teachers.get('teacher'), admin].flatMap((actor) => actor?.id ?? []);
  return { admin, student, teachers, crowd, signInIds };
}
