import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { SettingsModule } from '../settings';
import { exportedMoney, PersonalDataService, UsersModule } from '../users';
import { RequestAssignmentsService } from './requests/request-assignments.service';
import { RequestAttachmentsService } from './requests/request-attachments.service';
import { RequestCompletionsService } from './requests/request-completions.service';
import { QuotesService } from './requests/quotes.service';
import { RequestDecisionsService } from './requests/request-decisions.service';
import { RequestFilesService } from './requests/request-files.service';
import { HIDDEN } from './requests/request-rules';
import { RequestStepsService } from './requests/request-steps.service';
import { RequestController } from './requests/request.controller';
import { ServiceRequestsService } from './requests/service-requests.service';
import { ServiceTypesService } from './types/service-types.service';
import { ServicesController } from './services.controller';
import { RequestTimelineService } from './requests/request-timeline.service';
import { WorkTiesService } from './requests/work-ties.service';
import { AdminRequestsController } from './requests/admin-requests.controller';
import { AdminServiceTypesController } from './types/admin-service-types.controller';
import { TeacherRequestsController } from './requests/teacher-requests.controller';

const services = [
  ServiceTypesService,
  ServiceRequestsService,
  RequestFilesService,
  RequestStepsService,
  RequestDecisionsService,
  RequestAssignmentsService,
  QuotesService,
];

@Module({
  imports: [PaymentsModule, MediaModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [
    ServicesController,
    RequestController,
    AdminRequestsController,
    AdminServiceTypesController,
    TeacherRequestsController,
  ],
  providers: [
    ...services,
    RequestTimelineService,
    RequestAttachmentsService,
    RequestCompletionsService,
    WorkTiesService,
  ],
  exports: services,
})
export class ServicesModule {
  constructor(
    personalData: PersonalDataService,
    requests: ServiceRequestsService,
    assignments: RequestAssignmentsService,
  ) {
    personalData.register(
      {
        key: 'service_requests.user_id',
        exported: `id, (SELECT name_ar FROM service_types WHERE service_types.id = service_type_id) AS service, title,
          description, ${exportedMoney('budget', 'quote_amount')}, deadline::text, status, priority, admin_response,
          quote_status, quote_day::text, is_accepted, revisable_until, rating, created_at`,
        erase: (userId) => requests.forgetStudent(userId),
      },
      {
        key: 'service_requests.assignee_id',
        name: 'assigned_requests',
        exported: 'id, status, teacher_percent',
        erase: (userId) => assignments.forget(userId),
      },
      // A student's go with their requests. What staff said and delivered belongs to someone else's request.
      { key: 'request_events.actor_id', exported: 'request_id, kind, body, created_at', erase: 'keep' },
      {
        key: 'request_events.request_id',
        name: 'request_timelines',
        where: `request_id IN (SELECT id FROM service_requests WHERE user_id = $1)
          AND kind NOT IN ('${HIDDEN.student.join("', '")}')`,
        exported: `request_id, kind, side, body, ${exportedMoney('amount')}, day::text, created_at`,
        erase: 'keep',
      },
      { key: 'request_events.teacher_id', exported: null, erase: 'keep' },
    );
  }
}
