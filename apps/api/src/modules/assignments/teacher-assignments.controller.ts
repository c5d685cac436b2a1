import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  Upload,
  type Actor,
  type ReceivedFile,
} from '../../platform';
import { AssignmentAuthoringService } from './assignment-authoring.service';
import { CreateAssignmentRequest, UpdateAssignmentRequest } from './assignments.requests';
import {
  AssignmentTitleResponse,
  ManagedAssignmentResponse,
  presentWorkFile,
  WorkFileResponse,
} from './assignments.responses';
import { WorkFilesService } from './work-files.service';

@Controller('teacher')
export class TeacherAssignmentsController {
  constructor(
    private readonly authoring: AssignmentAuthoringService,
    private readonly files: WorkFilesService,
    private readonly edits: EditsService,
  ) {}

  @Get('courses/:id/assignments')
  @Access('staff')
  @Returns([AssignmentTitleResponse])
  listCourseAssignments(@Caller() member: Actor, @IdParam() id: number): Promise<AssignmentTitleResponse[]> {
    return this.authoring.list(member, id);
  }

  /** It is published at once unless `isPublished` is false. */
  @Post('assignments')
  @Access('staff')
  @ReturnsCreated(ManagedAssignmentResponse)
  createAssignment(
    @Caller() teacher: Actor,
    @Body() body: CreateAssignmentRequest,
  ): Promise<ManagedAssignmentResponse> {
    return this.authoring.create(teacher, body);
  }

  @Get('assignments/:id')
  @Access('staff')
  @Returns(ManagedAssignmentResponse)
  getTaughtAssignment(@Caller() teacher: Actor, @IdParam() id: number): Promise<ManagedAssignmentResponse> {
    return this.authoring.read(teacher, id);
  }

  @Put('assignments/:id')
  @Access('staff')
  @Returns(ManagedAssignmentResponse)
  updateAssignment(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateAssignmentRequest,
  ): Promise<ManagedAssignmentResponse> {
    return this.edits.save(body, {
      record: `assignment:${id}`,
      read: () => this.authoring.read(teacher, id),
      write: (changes) => this.authoring.update(teacher, id, changes),
    });
  }

  @Delete('assignments/:id')
  @Access('staff')
  @ReturnsNothing()
  deleteAssignment(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.authoring.remove(teacher, id);
  }

  /** An attachment, or spoken feedback. It is deleted if nothing comes to use it. */
  @Post('assignment-files')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.attachment })
  @ReturnsCreated(WorkFileResponse)
  async uploadAssignmentFile(@Caller() member: Actor, @Upload() file: ReceivedFile | null): Promise<WorkFileResponse> {
    return presentWorkFile(await this.files.store(member.id, file, { isSweptIfUnused: true }));
  }
}
