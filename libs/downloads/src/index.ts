export * from './download-button';
export * from './export-buttons';
