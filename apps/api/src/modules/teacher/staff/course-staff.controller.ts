import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsCreated, ReturnsNothing, type Actor } from '../../../platform';
import { CourseStaffService } from './course-staff.service';
import { AddStaffRequest, StaffRoleRequest } from './staff.requests';
import { StaffMemberResponse } from './staff.responses';

@Controller('teacher/courses/:id/staff')
export class CourseStaffController {
  constructor(private readonly staff: CourseStaffService) {}

  /** The owner, the co-teachers and then the assistants. */
  @Get()
  @Access('staff')
  @Returns([StaffMemberResponse])
  listCourseStaff(@Caller() member: Actor, @IdParam() id: number): Promise<StaffMemberResponse[]> {
    return this.staff.list(member, id);
  }

  @Post()
  @Access('staff')
  @ReturnsCreated(StaffMemberResponse)
  addStaffMember(
    @Caller() owner: Actor,
    @IdParam() id: number,
    @Body() body: AddStaffRequest,
  ): Promise<StaffMemberResponse> {
    return this.staff.add(owner, id, body);
  }

  @Put(':userId')
  @Access('staff')
  @Returns(StaffMemberResponse)
  changeStaffRole(
    @Caller() owner: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @Body() { role }: StaffRoleRequest,
  ): Promise<StaffMemberResponse> {
    return this.staff.change(owner, id, userId, role);
  }

  /** With the caller's own id, they leave the course. */
  @Delete(':userId')
  @Access('staff')
  @ReturnsNothing()
  removeStaffMember(@Caller() actor: Actor, @IdParam() id: number, @IdParam('userId') userId: number): Promise<void> {
    return this.staff.remove(actor, id, userId);
  }
}
