import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { Attendance } from './attendance.service';
import { LiveNews } from './live-news.service';
import { LiveSessions } from './live-sessions.service';
import { LiveController } from './live.controller';
import { RecordingLessons } from './recordings/recording-lessons.service';
import { RecordingParts } from './recordings/recording-parts.service';
import { RecordingPlayback } from './recordings/recording-playback.service';
import { Recordings } from './recordings/recordings.service';
import { ChatLog } from './room/chat-log.service';
import { Doorway } from './room/doorway.service';
import { RemoteLines } from './room/relay/remote-lines.service';
import { SocketRelay } from './room/relay/socket-relay.service';
import { RoomDirectory } from './room/room-directory.service';
import { RoomKeeper } from './room/room-keeper.service';
import { RoomRequests } from './room/room-requests.service';
import { Seating } from './room/seating.service';
import { Timetable } from './timetable.service';

const services = [Timetable, LiveSessions, Attendance, Recordings, RecordingLessons];
const rooms = [ChatLog, Doorway, RemoteLines, RoomDirectory, RoomKeeper, RoomRequests, Seating, SocketRelay];
const EXPORTED_CLASS = '(SELECT title FROM live_sessions WHERE live_sessions.id = session_id) AS class';

@Module({
  imports: [AccessModule, AuthModule, CoursesModule, MediaModule, NotificationsModule, SettingsModule, UsersModule],
  controllers: [LiveController],
  providers: [...services, ...rooms, LiveNews, RecordingParts, RecordingPlayback],
  exports: services,
})
export class TutorialGatewayModule {
  constructor(personalData: PersonalData) {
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
