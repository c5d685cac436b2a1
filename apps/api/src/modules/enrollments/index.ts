export * from './enrollment.entity';
export * from './enrollments.module';
export * from './enrollments.responses';
export * from './enrollments.service';
