export * from './setting-changes.service';
export * from './setting.entity';
export * from './settings.module';
export * from './settings.service';
export * from './site-calendar.service';
export type * from './site-settings';
export * from './student-upload-cap.service';
