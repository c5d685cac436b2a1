export * from './trial-lessons.service';
export * from './trial.entity';
export * from './trials.module';
export * from './trials.service';
export * from './trials.responses';
