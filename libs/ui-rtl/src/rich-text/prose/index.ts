// Imported as `@mirqat/ui-rtl/prose` by the editor, which draws a text as its readers see it.
export { PARTS } from '../parts';
export { Prose } from './prose';
