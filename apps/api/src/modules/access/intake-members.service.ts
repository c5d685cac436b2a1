import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../platform';
import type { Intake } from '../courses';
import { IntakeMember } from './path/path.entities';

/** Stores who is in which intake. The `intakes` module decides who gets a seat, and locks the course first. */
@Injectable()
export class IntakeMembersService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  async intakeIdOf(userId: number, courseId: number): Promise<number | null> {
    return (await this.database.tx.findOneBy(IntakeMember, { userId, courseId }))?.intakeId ?? null;
  }

  find(userId: number, courseId: number): Promise<IntakeMember | null> {
    return this.database.tx.findOne(IntakeMember, { where: { userId, courseId }, relations: { intake: true } });
  }

  async userIdsOf(intakeId: number): Promise<number[]> {
    return (await this.database.tx.findBy(IntakeMember, { intakeId })).map(({ userId }) => userId);
  }

  /** It takes the place of any other intake that they had in the course. */
  async put(userId: number, { id: intakeId, courseId }: Intake): Promise<void> {
    await this.remove(userId, courseId);
    await this.database.tx.insert(IntakeMember, { userId, courseId, intakeId, joinedAt: this.clock.now() });
  }

  async remove(userId: number, courseId: number): Promise<void> {
    await this.database.tx.delete(IntakeMember, { userId, courseId });
  }
}
