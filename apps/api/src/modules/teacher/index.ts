export * from './applications/applications.service';
export * from './applications/teacher-application.entity';
export * from './dashboard/teacher-goal.entity';
export * from './staff/course-staff.service';
export * from './teacher.module';
