import { trialEndsAt } from '@mirqat/domain';
import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller, PageQuery, ReturnsOrNull, ReturnsPage, type Actor, type Page } from '../../platform';
import { EntitlementsService } from '../access';
import { CoursesService, presentCourseTitle } from '../courses';
import { RunningTrialResponse, SubscriptionResponse } from './subscription.responses';
import { TrialsService } from './trials.service';

@Controller('user/subscription')
export class SubscriptionController {
  constructor(
    private readonly trials: TrialsService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
  ) {}

  /** The active trial that ends soonest, else the term that ends soonest, else lifetime for an owner of a course, else null. */
  @Get()
  @Access('signed-in')
  @ReturnsOrNull(SubscriptionResponse)
  async getMySubscription(@Caller() caller: Actor): Promise<SubscriptionResponse | null> {
    const trial = await this.trials.findEndingSoonest(caller.id);
    if (trial)
      return {
        status: 'trial',
        planType: 'trial',
        endDate: trialEndsAt(trial.startedAt),
        course: presentCourseTitle(trial.course),
      };
    const held = [...(await this.entitlements.tenuresOf(caller.id))].filter(([, { hasEnded }]) => !hasEnded);
    const terms = held.flatMap(([courseId, { endsAt }]) => (endsAt ? [{ courseId, endsAt }] : []));
    const [soonest] = terms.sort((one, other) => one.endsAt.getTime() - other.endsAt.getTime());
    if (!soonest)
      return held.length > 0 ? { status: 'active', planType: 'lifetime', endDate: null, course: null } : null;
    const course = presentCourseTitle(await this.courses.get(soonest.courseId));
    return { status: 'active', planType: 'term', endDate: soonest.endsAt, course };
  }

  /** Every active trial of a course that has not been bought since, soonest to end first. */
  @Get('trials')
  @Access('signed-in')
  @ReturnsPage(RunningTrialResponse)
  async listMyTrials(@Caller() caller: Actor, @Query() query: PageQuery): Promise<Page<RunningTrialResponse>> {
    return (await this.trials.listRunning(caller.id, query)).map(({ course, startedAt }) => ({
      course: presentCourseTitle(course),
      endsAt: trialEndsAt(startedAt),
    }));
  }
}
