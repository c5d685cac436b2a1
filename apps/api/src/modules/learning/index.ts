export * from './activity.entities';
export * from './study-activity.service';
export * from './learning.module';
export * from './lesson-note.entity';
export * from './lesson-progress.entity';
export * from './progress.service';
export * from './student-stats.service';
