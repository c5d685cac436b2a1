export type { ApiFailure, ServerAccess } from './base-api';
export * from './download';
export * from './generated/api';
export { holdPresence, watchPresence } from './presence';
export * from './refresh-rules';
export * from './resumable-upload';
export * from './store';
export * from './upload';
