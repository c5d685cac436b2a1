export * from './serve-app';
export type * from './types';
