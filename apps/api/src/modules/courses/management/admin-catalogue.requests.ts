import { categoryFields, featuredFields } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class CreateCategoryRequest {
  @Input(categoryFields.nameAr) nameAr!: string;
  @Input(categoryFields.name) name!: string;
}

export class UpdateCategoryRequest extends EditRequest {
  @Input(categoryFields.nameAr, 'keepable') nameAr?: string;
  @Input(categoryFields.name, 'keepable') name?: string;
}

export class FeatureCoursesRequest extends EditRequest {
  /** In the order in which they are shown. */
  @Input(featuredFields.courses) ids!: number[];
}

export class FeatureTeachersRequest extends EditRequest {
  @Input(featuredFields.teachers) ids!: number[];
}
