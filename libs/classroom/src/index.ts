export * from './curriculum';
export * from './lesson-view';
export * from './live';
export * from './quiz';
export * from './talk';
