import { Controller, Delete, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, IdParam, ReturnsNothing, ReturnsPage, type Actor, type Page } from '../../../platform';
import { LibraryQuery } from './teacher-library.requests';
import { LibraryFileResponse } from './teacher-library.responses';
import { TeacherLibraryService } from './teacher-library.service';

/** These routes need to know which course uses a file. They share a tag with the uploads, so that an upload refreshes the list. */
@ApiTags('TeacherUploads')
@Controller('teacher/uploads')
export class TeacherLibraryController {
  constructor(private readonly library: TeacherLibraryService) {}

  @Get()
  @Access('staff')
  @ReturnsPage(LibraryFileResponse)
  listUploads(@Caller() teacher: Actor, @Query() query: LibraryQuery): Promise<Page<LibraryFileResponse>> {
    return this.library.list(teacher, query);
  }

  @Delete(':id')
  @Access('staff')
  @ReturnsNothing()
  deleteUpload(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.library.remove(teacher, id);
  }
}
