import { Output } from '../../../platform';
import { CategoryResponse, CourseResponse } from '../courses.responses';
import { PublicTeacherResponse } from '../teachers/teachers.responses';

export class ManagedCategoryResponse extends CategoryResponse {
  /** Without archived courses. */
  @Output() courseCount!: number;
  @Output() revision!: string;
}

class FeaturedCourseResponse extends CourseResponse {
  /** False for one that fills a place by its rating. */
  @Output() isChosen!: boolean;
}

class FeaturedTeacherResponse extends PublicTeacherResponse {
  @Output() isChosen!: boolean;
}

/** What the home page shows now. */
export class FeaturedResponse {
  @Output([FeaturedCourseResponse]) courses!: FeaturedCourseResponse[];
  @Output([FeaturedTeacherResponse]) teachers!: FeaturedTeacherResponse[];
  @Output() revision!: string;
}
