export * from './assignments/marking/work-to-mark';
export * from './routes';
export * from './uploads/upload-status';
