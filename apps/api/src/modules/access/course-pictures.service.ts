import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CoursesService } from '../courses';
import { PicturesService } from '../media';
import { AccessService } from './access.service';

/** Opens the pictures in a lesson or a course's description to those who may read it. */
@Injectable()
export class CoursePicturesService implements OnModuleInit {
  constructor(
    private readonly pictures: PicturesService,
    private readonly courses: CoursesService,
    private readonly access: AccessService,
  ) {}

  onModuleInit(): void {
    const { pictures, access } = this;
    pictures.showWhen('lesson_picture', async (fileId, reader) =>
      access.seesAnyLesson(reader, await pictures.holdersOf('lesson_picture', fileId)),
    );
    pictures.showWhen(
      'course_picture',
      async (fileId, reader) => {
        for (const id of await pictures.holdersOf('course_picture', fileId))
          if (await access.seesCoursePage(reader, await this.courses.get(id))) return true;
        return false;
      },
      { isCacheable: true },
    );
  }
}
