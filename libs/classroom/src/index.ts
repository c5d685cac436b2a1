export * from './lessons/curriculum';
export * from './lessons/lesson-line';
export { Note } from './lessons/lesson-notes';
export * from './lessons/lesson-view';
export * from './live';
export * from './messages';
export * from './pdf';
export * from './quiz';
export * from './sound';
