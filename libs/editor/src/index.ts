export * from './rich-text-editor';
export * from './rich-text-input';
