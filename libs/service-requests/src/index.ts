export * from './attachment-picker';
export * from './deliver-button';
export * from './post-dialog';
export * from './request-page';
export * from './request-status';
export * from './request-summary';
export * from './service-grid';
export * from './use-seen';
