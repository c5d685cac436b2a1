import { courseFields, reviewFields } from '@mirqat/domain';
import { EditRequest, Input, PageQuery } from '../../platform';

export class WriteReviewRequest extends EditRequest {
  @Input(reviewFields.rating) rating!: number;
  @Input(reviewFields.comment, 'clearable') comment?: string | null;
}

export class ReplyToReviewRequest extends EditRequest {
  @Input(reviewFields.reply) reply!: string;
}

export class ReviewListQuery extends PageQuery {
  @Input(reviewFields.rating, 'optional') rating?: number;
}

export class TaughtReviewsQuery extends ReviewListQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}
