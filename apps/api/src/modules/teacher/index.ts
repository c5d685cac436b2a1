export * from './applications/applications.requests';
export * from './applications/applications.responses';
export * from './applications/applications.service';
export * from './applications/teacher-application.entity';
export * from './dashboard/teacher-goal.entity';
export * from './teacher.module';
