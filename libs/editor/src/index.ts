export type { EditorSize } from './box-props';
export * from './rich-text-editor';
export * from './rich-text-input';
