import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, IdParam, Returns, type Actor } from '../../../platform';
import { OutlineItemResponse, PathResponse } from './path.responses';
import { StudentPathService } from './student-path.service';

@Controller('courses/:id')
@ApiTags('CoursePage')
export class PathController {
  constructor(private readonly path: StudentPathService) {}

  @Get('items')
  @Access('anyone')
  @Returns([OutlineItemResponse])
  listCourseItems(@Caller() caller: Actor | null, @IdParam() id: number): Promise<OutlineItemResponse[]> {
    return this.path.outline(caller, id);
  }

  @Get('path')
  @Access('signed-in')
  @Returns(PathResponse)
  getPath(@Caller() caller: Actor, @IdParam() id: number): Promise<PathResponse> {
    return this.path.of(caller, id);
  }
}
