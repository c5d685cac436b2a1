export * from './certificate.entity';
export * from './certificates.module';
export * from './certificates.service';
