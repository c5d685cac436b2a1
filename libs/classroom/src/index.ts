export * from './curriculum';
export * from './lesson-line';
export { Note } from './lesson-notes';
export * from './lesson-view';
export * from './live';
export * from './quiz';
export * from './talk';
