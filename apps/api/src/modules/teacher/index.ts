export * from './applications.requests';
export * from './applications.responses';
export * from './applications.service';
export * from './teacher-application.entity';
export * from './teacher-goal.entity';
export * from './teacher.module';
