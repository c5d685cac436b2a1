export * from './check-pdf';
export * from './pdf-view';
