export * from './attachment-picker';
export * from './deliver-button';
export * from './post-dialog';
export * from './request-page';
export * from './use-seen';
