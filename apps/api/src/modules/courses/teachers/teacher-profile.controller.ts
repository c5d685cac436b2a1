import { applicationFields, type ExperienceBand, type Specialization } from '@mirqat/domain';
import { Body, Controller, Put } from '@nestjs/common';
import { Access, Caller, EditRequest, EditsService, Input, Returns, type Actor } from '../../../platform';
import { PublicTeacherResponse, TeacherDirectoryService } from './teacher-directory.service';
import { UsersService } from '../../users';

class UpdateTeacherProfileRequest extends EditRequest {
  @Input(applicationFields.specialization, 'optional') specialization?: Specialization;
  @Input(applicationFields.experience, 'optional') experience?: ExperienceBand;
  @Input(applicationFields.bio, 'keepable') bio?: string;
  @Input(applicationFields.qualifications, 'clearable') qualifications?: string | null;
}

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
