import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { SettingsModule } from '../settings';
import { exportedMoney, PersonalData, UsersModule } from '../users';
import { Assignments } from './assignments.service';
import { Attachments } from './attachments.service';
import { Completions } from './completions.service';
import { Quotes } from './quotes.service';
import { RequestDecisions } from './request-decisions.service';
import { RequestFiles } from './request-files.service';
import { HIDDEN } from './request-rules';
import { RequestSteps } from './request-steps.service';
import { RequestController } from './request.controller';
import { ServiceRequests } from './service-requests.service';
import { ServiceTypes } from './service-types.service';
import { ServicesController } from './services.controller';
import { Timeline } from './timeline.service';
import { WorkTies } from './work-ties.service';

const services = [ServiceTypes, ServiceRequests, RequestFiles, RequestSteps, RequestDecisions, Assignments, Quotes];

@Module({
  imports: [PaymentsModule, MediaModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [ServicesController, RequestController],
  providers: [...services, Timeline, Attachments, Completions, WorkTies],
  exports: services,
})
export class ServicesModule {
  constructor(personalData: PersonalData, requests: ServiceRequests, assignments: Assignments) {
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
