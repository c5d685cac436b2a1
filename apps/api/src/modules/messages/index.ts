export * from './announcements.service';
export * from './lesson-questions.service';
export * from './messages.entities';
export * from './messages.module';
export * from './messages.service';
