import type { Departure } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Not } from 'typeorm';
import { DatabaseService } from '../../../platform';
import { DeparturesService, type Tie, type TieSource } from '../../users';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';

/** Another role would leave a teacher's courses with nobody to run them. Deleting the account archives them instead. */
@Injectable()
export class CourseTiesService implements TieSource, OnModuleInit {
  readonly stage = 'courses';

  constructor(
    private readonly database: DatabaseService,
    private readonly departures: DeparturesService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
  }

  async tiesOf(teacherId: number, departure: Departure): Promise<Tie[]> {
    if (departure !== 'demotion') return [];
    const total = await this.database.tx.countBy(Course, { teacherId, status: Not('archived') });
    if (total === 0) return [];
    const adminPath = `/admin/courses?teacherId=${teacherId}`;
    return [{ refusal: courseErrors.TEACHER_HAS_COURSES({ total }), adminPath, own: null }];
  }
}
