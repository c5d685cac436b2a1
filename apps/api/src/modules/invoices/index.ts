export * from './document-numbers.service';
export * from './documents.service';
export * from './invoices.entities';
export * from './invoices.module';
export { periodOf, PeriodQuery } from './invoices.requests';
export { DocumentResponse, presentDocument } from './invoices.responses';
export * from './line-titles';
