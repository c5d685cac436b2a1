export * from './content-item.entity';
export * from './content.module';
