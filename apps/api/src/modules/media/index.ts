export * from './file-uses.service';
export * from './media.entities';
export * from './media.module';
export * from './media.responses';
export * from './media.service';
