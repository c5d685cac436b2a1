export * from './content-report.entity';
export * from './moderation.module';
export * from './moderation.requests';
export * from './moderation.responses';
export * from './moderation.service';
