import { fullName, searchDocument } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, EventsService } from '../../../platform';
import { UserRenamed } from '../../users';
import { Course } from '../course.entity';

type Searchable = Pick<Course, 'titleAr' | 'title' | 'descriptionAr' | 'description' | 'teacher'>;

export function searchColumns({
  titleAr,
  title,
  descriptionAr,
  description,
  teacher,
}: Searchable): Pick<Course, 'searchTitle' | 'searchText'> {
  return {
    searchTitle: searchDocument(titleAr, title),
    searchText: searchDocument(titleAr, title, descriptionAr, description, teacher && fullName(teacher)),
  };
}

/** Courses are found by their teacher's name, so a new name must reach each of them. */
@Injectable()
export class SearchIndexService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.events.on(UserRenamed, async ({ user: teacher }) => {
      const courses = await this.database.tx.find(Course, {
        where: { teacherId: teacher.id },
        order: { id: 'ASC' },
        lock: { mode: 'for_no_key_update' },
      });
      for (const course of courses)
        await this.database.tx.update(Course, { id: course.id }, searchColumns({ ...course, teacher }));
    });
  }
}
