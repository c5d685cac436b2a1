export * from './curriculum';
export * from './lesson-view';
