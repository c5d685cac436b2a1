export * from './curriculum';
export * from './lesson-view';
export * from './quiz';
export * from './talk';
