export * from './intakes.module';
