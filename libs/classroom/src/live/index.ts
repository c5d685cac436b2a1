export * from './class-recording';
export * from './live-class';
export * from './live-session-card';
export { liveWords } from './text';
