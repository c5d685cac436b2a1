export * from './practice.entities';
export * from './practice.module';
export * from './reports/skill-lessons.service';
export * from './rounds/rounds.service';
