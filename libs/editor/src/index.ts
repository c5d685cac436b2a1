export * from './rich-text-input';
