import { Module } from '@nestjs/common';
import { expressionBuilder, type AliasedExpression, type Expression } from 'kysely';
import type { Tables } from '../../platform';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { AttendanceService } from './attendance.service';
import { ClassItemsService } from './class-items.service';
import { LiveNewsService } from './live-news.service';
import { LiveSessionsService } from './live-sessions.service';
import { LiveController } from './live.controller';
import { RecordingLessonsService } from './recordings/recording-lessons.service';
import { RecordingPartsService } from './recordings/recording-parts.service';
import { RecordingPlaybackService } from './recordings/recording-playback.service';
import { RecordingsService } from './recordings/recordings.service';
import { ClassResultsService } from './register/class-results.service';
import { RegisterController } from './register/register.controller';
import { RegisterService } from './register/register.service';
import { ChatLogService } from './room/chat-log.service';
import { RoomGateway } from './room/room.gateway';
import { RemoteConnectionsService } from './room/relay/remote-connections.service';
import { SocketRelayService } from './room/relay/socket-relay.service';
import { RoomDirectoryService } from './room/room-directory.service';
import { RoomsService } from './room/rooms.service';
import { RoomFramesService } from './room/room-frames.service';
import { RoomAdmissionService } from './room/room-admission.service';
import { TimetableService } from './timetable.service';
import { TeacherLiveController } from './teacher-live.controller';

const services = [TimetableService, LiveSessionsService, AttendanceService, RecordingsService, RecordingLessonsService];
const path = [ClassItemsService, ClassResultsService, RegisterService];
const rooms = [
  ChatLogService,
  RoomGateway,
  RemoteConnectionsService,
  RoomDirectoryService,
  RoomsService,
  RoomFramesService,
  RoomAdmissionService,
  SocketRelayService,
];

function exportedClass(sessionId: Expression<number>): AliasedExpression<string, 'class'> {
  return expressionBuilder<Tables>()
    .selectFrom('liveSessions')
    .select('title')
    .where('id', '=', sessionId)
    .$asScalar()
    .as('class');
}

@Module({
  imports: [
    AccessModule,
    AuditModule,
    AuthModule,
    CoursesModule,
    EnrollmentsModule,
    MediaModule,
    NotificationsModule,
    SettingsModule,
    UsersModule,
  ],
  controllers: [LiveController, RegisterController, TeacherLiveController],
  providers: [...services, ...path, ...rooms, LiveNewsService, RecordingPartsService, RecordingPlaybackService],
})
export class TutorialGatewayModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('liveAttendance', 'userId', {
        exported: (eb) => [exportedClass(eb.ref('sessionId')), 'joinedAt', 'seconds', 'classSeconds', 'isRemoved'],
        erase: 'delete',
      }),
      personalRecords('registerEntries', 'userId', {
        exported: (eb) => [exportedClass(eb.ref('sessionId')), 'isPresent', 'isMarked'],
        erase: 'delete',
      }),
      personalRecords('liveMessages', 'userId', {
        exported: (eb) => [exportedClass(eb.ref('sessionId')), 'content', 'sentAt'],
        erase: 'delete',
      }),
      // Like its lessons, a course's recordings stay for its buyers.
      personalRecords('liveRecordings', 'ownerId', { exported: null, erase: 'keep' }),
    );
  }
}
