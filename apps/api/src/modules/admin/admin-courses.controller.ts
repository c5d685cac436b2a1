import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import {
  CatalogueService,
  CourseReview,
  CoursesService,
  ManagedCourseResponse,
  ManagedCoursesQuery,
  presentManagedCourse,
  RejectCourseRequest,
} from '../courses';

@Controller('admin/courses')
export class AdminCoursesController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly courses: CoursesService,
    private readonly review: CourseReview,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ManagedCourseResponse)
  async listAllCourses(@Query() query: ManagedCoursesQuery): Promise<Page<ManagedCourseResponse>> {
    return (await this.catalogue.listManaged(query)).map(presentManagedCourse);
  }

  @Get(':id')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  async getAnyCourse(@IdParam() id: number): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.courses.get(id));
  }

  @Put(':id/approve')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  async approveCourse(@Caller() admin: Actor, @IdParam() id: number): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.review.approve(admin, id));
  }

  @Put(':id/reject')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  async rejectCourse(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { reason }: RejectCourseRequest,
  ): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.review.requestChanges(admin, id, reason));
  }
}
