export * from './content-item.entity';
export * from './content.module';
export * from './content.requests';
export * from './content.responses';
export * from './content.service';
export * from './site-media.service';
