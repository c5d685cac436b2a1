export * from './environment';
export * from './listen';
export * from './run-service';
export * from './site-layout';
export * from './startup-error';
export * from './moyasar-url';
export * from './upgrades';
