import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule, exportedCourse } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { IntakesController } from './intakes.controller';
import { IntakeDatesService } from './managing/intake-dates.service';
import { IntakesService } from './managing/intakes.service';
import { ReleasesService } from './managing/releases.service';
import { TeacherIntakesController } from './managing/teacher-intakes.controller';
import { SeatsService } from './seats/seats.service';
import { WaitingListService } from './waiting/waiting-list.service';

@Module({
  imports: [
    AccessModule,
    CoursesModule,
    EnrollmentsModule,
    NotificationsModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [IntakesController, TeacherIntakesController],
  providers: [IntakeDatesService, IntakesService, ReleasesService, SeatsService, WaitingListService],
  exports: [SeatsService],
})
export class IntakesModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('intakeWaiters', 'userId', {
        exported: (eb) => [
          exportedCourse(eb.ref('intakeWaiters.courseId')),
          eb.selectFrom('intakes').select('name').whereRef('intakes.id', '=', 'intakeWaiters.intakeId').as('intake'),
          'offeredUntil',
          'createdAt',
        ],
        erase: 'delete',
      }),
    );
  }
}
