export * from './service-requests.service';
export * from './services.entities';
export * from './services.module';
export * from './services.requests';
export * from './services.responses';
