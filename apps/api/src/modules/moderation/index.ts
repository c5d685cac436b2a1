export * from './content-report.entity';
export * from './moderation.module';
export * from './moderation.service';
