export * from './design/course-certificates.service';
export * from './design/designs.service';
export * from './printing/certificate-pdf.service';
export * from './certificate.entity';
export * from './certificates.events';
export * from './certificates.module';
export * from './design/design.entities';
