import type { Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Clock, type Actor } from '../../platform';
import { presentOrder } from '../payments';
import { SiteCalendar } from '../settings';
import { presentPerson } from '../users';
import { Quotes } from './quotes.service';
import { isRevisable } from './request-rules';
import { ServiceRequests } from './service-requests.service';
import { presentManagedRequest, presentServiceRequest, type RequestFileResponse } from './services.responses';
import { Timeline } from './timeline.service';

/** All that one side may know of a request. */
@Injectable()
export class RequestFiles {
  constructor(
    private readonly requests: ServiceRequests,
    private readonly timeline: Timeline,
    private readonly quotes: Quotes,
    private readonly calendar: SiteCalendar,
    private readonly clock: Clock,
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
