export * from './certificate.entity';
export * from './certificates.module';
