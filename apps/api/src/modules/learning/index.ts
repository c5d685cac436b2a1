export * from './learning.module';
export * from './lesson-progress.entity';
export * from './progress.service';
