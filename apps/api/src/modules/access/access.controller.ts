import { Controller, Get } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, type Actor } from '../../platform';
import { CoursesService } from '../courses';
import { CourseAccessResponse } from './access.responses';
import { manages } from './access.service';
import { EntitlementsService } from './entitlements.service';

@Controller('courses/:id')
export class AccessController {
  constructor(
    private readonly entitlements: EntitlementsService,
    private readonly courses: CoursesService,
  ) {}

  @Get('access')
  @Access('signed-in')
  @Returns(CourseAccessResponse)
  async getCourseAccess(@Caller() caller: Actor, @IdParam() id: number): Promise<CourseAccessResponse> {
    const course = await this.courses.get(id);
    if (manages(caller, course)) return { hasAccess: true, endsAt: null };
    const tenure = await this.entitlements.tenureOf(caller.id, id);
    return { hasAccess: tenure?.hasEnded === false, endsAt: tenure?.endsAt ?? null };
  }
}
