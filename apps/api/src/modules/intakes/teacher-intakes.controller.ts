import { Controller, Get } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, type Actor } from '../../platform';
import { CoursesService, IntakeRecordsService } from '../courses';
import { ManagedIntakeResponse, presentManagedIntake } from './intakes.responses';

@Controller('teacher')
export class TeacherIntakesController {
  constructor(
    private readonly courses: CoursesService,
    private readonly records: IntakeRecordsService,
  ) {}

  /** All of them, by their first day. */
  @Get('courses/:id/intakes')
  @Access('staff')
  @Returns([ManagedIntakeResponse])
  async listManagedIntakes(@Caller() member: Actor, @IdParam() id: number): Promise<ManagedIntakeResponse[]> {
    await this.courses.getStaffed(member, id);
    return (await this.records.listOf(id)).map(presentManagedIntake);
  }
}
