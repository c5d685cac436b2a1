import { applicationFields, type ExperienceBand, type Specialization } from '@mirqat/domain';
import { Body, Controller, Put } from '@nestjs/common';
import { Access, Caller, Input, Returns, type Actor } from '../../platform';
import { PublicTeacherResponse, TeacherDirectory } from '../courses';
import { UsersService } from '../users';

class UpdateTeacherProfileRequest {
  @Input(applicationFields.specialization, 'optional') specialization?: Specialization;
  @Input(applicationFields.experience, 'optional') experience?: ExperienceBand;
  @Input(applicationFields.bio, 'keepable') bio?: string;
  @Input(applicationFields.qualifications, 'clearable') qualifications?: string | null;
}

@Controller('teacher/profile')
export class TeacherProfileController {
  constructor(
    private readonly users: UsersService,
    private readonly directory: TeacherDirectory,
  ) {}

  @Put()
  @Access('teacher')
  @Returns(PublicTeacherResponse)
  async updateTeacherProfile(
    @Caller() teacher: Actor,
    @Body() body: UpdateTeacherProfileRequest,
  ): Promise<PublicTeacherResponse> {
    await this.users.updateTeacherProfile(teacher.id, body);
    return this.directory.get(teacher.id);
  }
}
