import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule, exportedCourse } from '../courses';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { exportedAmounts, PersonalDataService, personalRecords, UsersModule } from '../users';
import { EnrollmentsController } from './enrollments.controller';
import { EnrollmentsService } from './enrollments.service';
import { StoredProgressService } from './stored-progress.service';
import { StudentsExportController } from './students-export.controller';
import { TeacherStudentsController } from './teacher-students.controller';
import { WishlistController } from './wishlist.controller';
import { WishlistService } from './wishlist.service';

@Module({
  imports: [AccessModule, CoursesModule, NotificationsModule, UsersModule, SettingsModule],
  controllers: [TeacherStudentsController, StudentsExportController, EnrollmentsController, WishlistController],
  providers: [EnrollmentsService, StoredProgressService, WishlistService],
  exports: [EnrollmentsService, StoredProgressService],
})
export class EnrollmentsModule {
  constructor(personalData: PersonalDataService, enrollments: EnrollmentsService) {
    personalData.register(
      // The totals count an enrolment, and it says nothing of a person once their account has no name.
      personalRecords('enrollments', 'userId', {
        where: (eb, userId) => eb('userId', '=', userId).and(enrollments.isCurrent(eb)),
        exported: (eb) => [exportedCourse(eb.ref('enrollments.courseId')), 'progress', 'enrolledAt', 'completedAt'],
        erase: 'keep',
      }),
      personalRecords('enrollments', 'userId', {
        name: 'former_enrollments',
        where: (eb, userId) => eb('userId', '=', userId).and(eb.not(enrollments.isCurrent(eb))),
        exported: (eb) => [exportedCourse(eb.ref('enrollments.courseId')), 'progress', 'enrolledAt', 'completedAt'],
        erase: 'keep',
      }),
      personalRecords('wishes', 'userId', {
        exported: (eb) => [
          exportedCourse(eb.ref('wishes.courseId')),
          ...exportedAmounts(eb, 'knownPrice'),
          'createdAt',
        ],
        erase: 'delete',
      }),
    );
  }
}
