import type { Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, type Actor } from '../../../platform';
import { presentOrder } from '../../payments';
import { SiteCalendarService } from '../../settings';
import { presentPerson } from '../../users';
import { QuotesService } from './quotes.service';
import { isRevisable } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import { presentManagedRequest, presentServiceRequest, type RequestFileResponse } from '../services.responses';
import { RequestTimelineService } from './request-timeline.service';

/** All that one side may know of a request. */
@Injectable()
export class RequestFilesService {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly quotes: QuotesService,
    private readonly calendar: SiteCalendarService,
    private readonly clock: ClockService,
  ) {}

  async of(actor: Actor, id: number, language: Language): Promise<RequestFileResponse> {
    const reach = await this.requests.reach(actor, id);
    const { request, side } = reach;
    const order = side === 'teacher' ? null : await this.quotes.latestOrderOf(request);
    const shown = order && presentOrder(order, language, this.clock.now());
    return {
      ...presentServiceRequest(request),
      side,
      student: presentPerson(request.user),
      managed: side === 'admin' ? presentManagedRequest(request, await this.calendar.today()) : null,
      order: shown && { ...shown, redirectUrl: side === 'student' ? shown.redirectUrl : null },
      isRevisable: isRevisable(request, this.clock.now()),
      events: await this.timeline.of(reach),
    };
  }
}
