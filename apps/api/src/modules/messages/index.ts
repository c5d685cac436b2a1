export * from './announcements.service';
export * from './lesson-questions.service';
export * from './mailboxes.service';
export * from './messages.entities';
export * from './messages.module';
export * from './messages.requests';
export * from './messages.responses';
export * from './messages.service';
