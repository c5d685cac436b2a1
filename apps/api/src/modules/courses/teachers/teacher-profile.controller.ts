import { Body, Controller, Put } from '@nestjs/common';
import { Access, Caller, EditsService, Returns, type Actor } from '../../../platform';
import { UsersService } from '../../users';
import { TeacherDirectoryService } from './teacher-directory.service';
import { UpdateTeacherProfileRequest } from './teachers.requests';
import { PublicTeacherResponse } from './teachers.responses';

@Controller('teacher/profile')
export class TeacherProfileController {
  constructor(
    private readonly users: UsersService,
    private readonly directory: TeacherDirectoryService,
    private readonly edits: EditsService,
  ) {}

  @Put()
  @Access('teacher')
  @Returns(PublicTeacherResponse)
  updateTeacherProfile(
    @Caller() teacher: Actor,
    @Body() body: UpdateTeacherProfileRequest,
  ): Promise<PublicTeacherResponse> {
    return this.edits.save(body, {
      record: `teacher-profile:${teacher.id}`,
      read: () => this.directory.get(teacher.id),
      write: (changes) => this.users.updateTeacherProfile(teacher.id, changes),
    });
  }
}
