import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, type Actor } from '../../../platform';
import { CoursesService, type Course } from '../../courses';
import { CourseCertificatesService } from './course-certificates.service';
import { CourseAccreditationRequest, TrainingHoursRequest } from './design.requests';
import { CourseCertificateResponse, presentCourseCertificate } from './design.responses';

@Controller()
export class CourseCertificatesController {
  constructor(
    private readonly certificates: CourseCertificatesService,
    private readonly courses: CoursesService,
    private readonly edits: EditsService,
  ) {}

  @Get('teacher/courses/:id/certificate')
  @Access('staff')
  @Returns(CourseCertificateResponse)
  async getCourseCertificate(@Caller() member: Actor, @IdParam() id: number): Promise<CourseCertificateResponse> {
    return this.present(await this.courses.getStaffed(member, id));
  }

  @Put('teacher/courses/:id/certificate')
  @Access('staff')
  @Returns(CourseCertificateResponse)
  setTrainingHours(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: TrainingHoursRequest,
  ): Promise<CourseCertificateResponse> {
    return this.edits.save(body, {
      record: `course-certificate:${id}`,
      read: async () => this.present(await this.courses.getTaught(teacher, id)),
      write: ({ hours }) => this.certificates.setHours(teacher, id, hours),
    });
  }

  @Put('admin/courses/:id/accreditation')
  @Access('admin')
  @Returns(CourseCertificateResponse)
  setCourseAccreditation(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: CourseAccreditationRequest,
  ): Promise<CourseCertificateResponse> {
    return this.edits.save(body, {
      record: `course-certificate:${id}`,
      read: async () => this.present(await this.courses.get(id)),
      write: (edit) => this.certificates.setAccreditation(admin, id, edit),
    });
  }

  private async present(course: Course): Promise<CourseCertificateResponse> {
    return presentCourseCertificate(course, await this.certificates.termsOf(course.id));
  }
}
