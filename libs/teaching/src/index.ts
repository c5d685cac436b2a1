export * from './routes';
export * from './uploads/upload-status';
