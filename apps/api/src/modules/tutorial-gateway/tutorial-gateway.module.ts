import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { AttendanceService } from './attendance.service';
import { LiveNewsService } from './live-news.service';
import { LiveSessionsService } from './live-sessions.service';
import { LiveController } from './live.controller';
import { RecordingLessonsService } from './recordings/recording-lessons.service';
import { RecordingPartsService } from './recordings/recording-parts.service';
import { RecordingPlaybackService } from './recordings/recording-playback.service';
import { RecordingsService } from './recordings/recordings.service';
import { ChatLogService } from './room/chat-log.service';
import { DoorwayService } from './room/doorway.service';
import { RemoteLinesService } from './room/relay/remote-lines.service';
import { SocketRelayService } from './room/relay/socket-relay.service';
import { RoomDirectoryService } from './room/room-directory.service';
import { RoomKeeperService } from './room/room-keeper.service';
import { RoomRequestsService } from './room/room-requests.service';
import { RoomAdmissionService } from './room/room-admission.service';
import { TimetableService } from './timetable.service';
import { TeacherLiveController } from './teacher-live.controller';

const services = [TimetableService, LiveSessionsService, AttendanceService, RecordingsService, RecordingLessonsService];
const rooms = [
  ChatLogService,
  DoorwayService,
  RemoteLinesService,
  RoomDirectoryService,
  RoomKeeperService,
  RoomRequestsService,
  RoomAdmissionService,
  SocketRelayService,
];
const EXPORTED_CLASS = '(SELECT title FROM live_sessions WHERE live_sessions.id = session_id) AS class';

@Module({
  imports: [AccessModule, AuthModule, CoursesModule, MediaModule, NotificationsModule, SettingsModule, UsersModule],
  controllers: [LiveController, TeacherLiveController],
  providers: [...services, ...rooms, LiveNewsService, RecordingPartsService, RecordingPlaybackService],
  exports: services,
})
export class TutorialGatewayModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      {
        key: 'live_attendance.user_id',
        exported: `${EXPORTED_CLASS}, joined_at, seconds, is_removed`,
        erase: 'delete',
      },
      { key: 'live_messages.user_id', exported: `${EXPORTED_CLASS}, content, sent_at`, erase: 'delete' },
      // Like its lessons, a course's recordings stay for its buyers.
      { key: 'live_recordings.owner_id', exported: null, erase: 'keep' },
    );
  }
}
