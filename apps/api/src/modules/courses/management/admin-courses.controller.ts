import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type ReceivedFile,
} from '../../../platform';
import { CatalogueService } from '../catalogue/catalogue.service';
import { courseChangesFrom, ManagedCoursesQuery, RejectCourseRequest } from '../courses.requests';
import { CourseManagementService } from './course-management.service';
import { CoursePriceRequest, CreateAnyCourseRequest, UpdateAnyCourseRequest } from './course-management.requests';
import { CourseReviewService } from './course-review.service';
import { CoursesService } from '../courses.service';
import { CourseSummaryResponse, ManagedCourseResponse, presentManagedCourse } from '../courses.responses';
import { MediaService, presentUpload, UploadResponse } from '../../media';

@Controller('admin/courses')
export class AdminCoursesController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly courses: CoursesService,
    private readonly review: CourseReviewService,
    private readonly management: CourseManagementService,
    private readonly media: MediaService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ManagedCourseResponse)
  async listAllCourses(@Query() query: ManagedCoursesQuery): Promise<Page<ManagedCourseResponse>> {
    return (await this.catalogue.listManaged(query)).map(presentManagedCourse);
  }

  @Get('summary')
  @Access('admin')
  @Returns(CourseSummaryResponse)
  getCourseSummary(): Promise<CourseSummaryResponse> {
    return this.catalogue.summary();
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(ManagedCourseResponse)
  async createAnyCourse(@Caller() admin: Actor, @Body() body: CreateAnyCourseRequest): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.management.create(admin, courseChangesFrom(body)));
  }

  /** Its `url` is then given as a course's `thumbnailUrl`. */
  @Post('cover')
  @Access('admin')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image })
  @ReturnsCreated(UploadResponse)
  async uploadCourseCover(@Caller() admin: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(admin.id, 'image', file));
  }

  @Get(':id')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  async getAnyCourse(@IdParam() id: number): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.courses.get(id));
  }

  /** A new `teacherId` moves the course. */
  @Put(':id')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  updateAnyCourse(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateAnyCourseRequest,
  ): Promise<ManagedCourseResponse> {
    return this.edits.save(body, {
      record: `course:${id}`,
      read: () => this.getAnyCourse(id),
      write: (changes) => this.management.update(admin, id, courseChangesFrom(changes)),
    });
  }

  @Put(':id/price')
  @Access('admin')
  @Returns(ManagedCourseResponse)
  setCoursePrice(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: CoursePriceRequest,
  ): Promise<ManagedCourseResponse> {
    return this.edits.save(body, {
      record: `course:${id}`,
      read: () => this.getAnyCourse(id),
      write: (changes) => this.management.update(admin, id, changes),
    });
  }

  @Delete(':id')
  @Access('admin')
  @ReturnsNothing()
  deleteAnyCourse(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.management.remove(admin, id);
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
