export { AttendanceService, ClassJoined } from './attendance.service';
export * from './live-sessions.service';
export * from './live.entities';
export { JanusSession } from './media/janus-session';
export * from './recordings/recording-lessons.service';
export * from './recordings/recordings.service';
export { ClassResultsService } from './register/class-results.service';
export * from './register/register.service';
export * from './tutorial-gateway.module';
