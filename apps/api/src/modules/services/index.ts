export * from './requests/request-decisions.service';
export * from './types/service-types.service';
export * from './requests/service-requests.service';
export * from './services.entities';
export * from './services.module';
export * from './services.responses';
