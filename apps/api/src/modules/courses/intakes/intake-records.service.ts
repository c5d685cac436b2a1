import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { Intake } from './intake.entity';

/** Stores a course's intakes and their release dates. The `intakes` module holds the rules, and locks the course first. */
@Injectable()
export class IntakeRecordsService {
  constructor(private readonly database: DatabaseService) {}

  listOf(courseId: number): Promise<Intake[]> {
    return this.database.tx.find(Intake, { where: { courseId }, order: { startsAt: 'ASC', id: 'ASC' } });
  }
}
