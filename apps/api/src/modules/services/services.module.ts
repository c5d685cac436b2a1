import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { PayoutsModule } from '../payouts';
import { SettingsModule } from '../settings';
import { exportedAmounts, PersonalDataService, personalRecords, UsersModule } from '../users';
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

@Module({
  imports: [PayoutsModule, PaymentsModule, MediaModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [
    ServicesController,
    RequestController,
    AdminRequestsController,
    AdminServiceTypesController,
    TeacherRequestsController,
  ],
  providers: [
    ServiceTypesService,
    ServiceRequestsService,
    RequestFilesService,
    RequestStepsService,
    RequestDecisionsService,
    RequestAssignmentsService,
    QuotesService,
    RequestTimelineService,
    RequestAttachmentsService,
    RequestCompletionsService,
    WorkTiesService,
  ],
  exports: [ServiceRequestsService],
})
export class ServicesModule {
  constructor(
    personalData: PersonalDataService,
    requests: ServiceRequestsService,
    assignments: RequestAssignmentsService,
  ) {
    personalData.register(
      personalRecords('serviceRequests', 'userId', {
        exported: (eb) => [
          'id',
          eb
            .selectFrom('serviceTypes')
            .select('nameAr')
            .whereRef('serviceTypes.id', '=', 'serviceTypeId')
            .as('service'),
          'title',
          'description',
          ...exportedAmounts(eb, 'budget', 'quoteAmount'),
          'deadline',
          'status',
          'priority',
          'adminResponse',
          'quoteStatus',
          'quoteDay',
          'isAccepted',
          'revisableUntil',
          'rating',
          'createdAt',
        ],
        erase: (userId) => requests.forgetStudent(userId),
      }),
      personalRecords('serviceRequests', 'assigneeId', {
        name: 'assigned_requests',
        exported: ['id', 'status', 'teacherPercent'],
        erase: (userId) => assignments.forget(userId),
      }),
      // A student's events are deleted with their requests. What staff said and delivered stays in the student's request.
      personalRecords('requestEvents', 'actorId', {
        exported: ['requestId', 'kind', 'body', 'createdAt'],
        erase: 'keep',
      }),
      personalRecords('requestEvents', 'requestId', {
        name: 'request_timelines',
        where: (eb, userId) =>
          eb.and([
            eb(
              'requestId',
              'in',
              eb.selectFrom('serviceRequests').select('serviceRequests.id').where('userId', '=', userId),
            ),
            eb('kind', 'not in', HIDDEN.student),
          ]),
        exported: (eb) => ['requestId', 'kind', 'side', 'body', ...exportedAmounts(eb, 'amount'), 'day', 'createdAt'],
        erase: 'keep',
      }),
      personalRecords('requestEvents', 'teacherId', { exported: null, erase: 'keep' }),
    );
  }
}
