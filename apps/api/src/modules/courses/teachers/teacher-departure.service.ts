import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { exportedAmounts, PersonalDataService, personalRecords } from '../../users';
import { CourseAuthoringService } from '../authoring/course-authoring.service';
import { Course } from '../course.entity';
import { searchColumns } from '../search/search-index.service';

/** A deleted teacher's courses are removed as if by their own hand, so buyers keep what they bought. */
@Injectable()
export class TeacherDepartureService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly authoring: CourseAuthoringService,
    private readonly personalData: PersonalDataService,
  ) {}

  onModuleInit(): void {
    this.personalData.register(
      personalRecords('courses', 'teacherId', {
        exported: (eb) => [
          'titleAr',
          'title',
          'descriptionAr',
          'description',
          'markdownAr',
          'markdown',
          ...exportedAmounts(eb, 'price'),
          'status',
          'createdAt',
        ],
        erase: (teacherId) => this.removeCoursesOf(teacherId),
      }),
    );
  }

  private async removeCoursesOf(teacherId: number): Promise<void> {
    const courses = await this.database.tx.find(Course, { where: { teacherId }, order: { id: 'ASC' } });
    for (const course of courses) {
      if (course.status !== 'archived')
        await this.authoring.remove({ id: teacherId, role: 'teacher', hasAdminPowers: false }, course.id);
      // The search text holds the teacher's name.
      await this.database.tx.update(Course, { id: course.id }, searchColumns({ ...course, teacher: null }));
    }
  }
}
