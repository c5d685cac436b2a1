export * from './new-account-fields';
export * from './routes';
