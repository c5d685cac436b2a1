export * from './attendance.service';
export * from './live-sessions.service';
export * from './live.entities';
export * from './live.requests';
export * from './live.responses';
export { JanusSession } from './media/janus-session';
export * from './recordings.service';
export * from './timetable.service';
export * from './tutorial-gateway.module';
