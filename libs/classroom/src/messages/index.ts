export * from './conversations';
export * from './linked-question';
export * from './question-thread';
export { messageWords } from './text';
export * from './use-message-form';
