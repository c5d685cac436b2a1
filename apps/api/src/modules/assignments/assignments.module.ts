import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { QuizzesModule } from '../quizzes';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { AssignmentAuthoringService } from './assignment-authoring.service';
import { AssignmentItemsService } from './assignment-items.service';
import { AssignmentsService } from './assignments.service';
import { MarkingDraftsService } from './marking/marking-drafts.service';
import { MarkingQueueService } from './marking/marking-queue.service';
import { SubmissionMarkingService } from './marking/submission-marking.service';
import { TeacherSubmissionsController } from './marking/teacher-submissions.controller';
import { PersonalWorkService } from './personal-work.service';
import { TeacherAssignmentsController } from './teacher-assignments.controller';
import { WorkFilesService } from './work-files.service';
import { AssignmentsController } from './work/assignments.controller';
import { DraftsService } from './work/drafts.service';
import { DueRemindersService } from './work/due-reminders.service';
import { HandInsService } from './work/hand-ins.service';
import { StudentWorkService } from './work/student-work.service';
import { SubmissionsService } from './work/submissions.service';

@Module({
  imports: [
    AccessModule,
    AuditModule,
    CoursesModule,
    EnrollmentsModule,
    MediaModule,
    NotificationsModule,
    QuizzesModule,
    SettingsModule,
    UsersModule,
  ],
  controllers: [AssignmentsController, TeacherAssignmentsController, TeacherSubmissionsController],
  providers: [
    AssignmentsService,
    AssignmentAuthoringService,
    AssignmentItemsService,
    WorkFilesService,
    PersonalWorkService,
    SubmissionsService,
    StudentWorkService,
    DraftsService,
    HandInsService,
    DueRemindersService,
    MarkingDraftsService,
    MarkingQueueService,
    SubmissionMarkingService,
  ],
})
export class AssignmentsModule {}
