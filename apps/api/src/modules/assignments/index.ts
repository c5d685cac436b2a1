export * from './assignment-authoring.service';
export * from './assignments.entities';
export * from './assignments.events';
export * from './assignments.module';
export type { CreateAssignmentRequest } from './assignments.requests';
export * from './marking/submission-marking.service';
export * from './work-files.service';
export * from './work/due-reminders.service';
export * from './work/hand-ins.service';
