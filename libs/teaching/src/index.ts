export * from './assignments/marking/work-to-mark';
export { IntakeSelect } from './intakes/intake-select';
export * from './intakes/use-intake-of-course';
export * from './routes';
export * from './uploads/upload-status';
