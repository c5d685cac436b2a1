import { Controller, Get } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, type Actor } from '../../platform';
import { CoursesService } from '../courses';
import { CourseAccessResponse } from './access.responses';
import { AccessService } from './access.service';

@Controller('courses/:id')
export class AccessController {
  constructor(
    private readonly access: AccessService,
    private readonly courses: CoursesService,
  ) {}

  @Get('access')
  @Access('signed-in')
  @Returns(CourseAccessResponse)
  async getCourseAccess(@Caller() caller: Actor, @IdParam() id: number): Promise<CourseAccessResponse> {
    return { hasAccess: await this.access.hasWholeCourse(caller, await this.courses.get(id)) };
  }
}
