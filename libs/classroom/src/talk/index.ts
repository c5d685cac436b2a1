export * from './conversations';
export * from './question-thread';
export { messageWords } from './text';
export * from './use-message-form';
