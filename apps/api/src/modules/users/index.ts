export * from './invited-users.service';
export * from './personal-data.service';
export * from './teacher-profile.entity';
export * from './user.entity';
export * from './users.module';
export * from './users.responses';
export * from './users.service';
