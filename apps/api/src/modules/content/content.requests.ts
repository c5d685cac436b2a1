import { contentFields } from '@mirqat/domain';
import { Input } from '../../platform';

export class UpdateContentRequest {
  @Input(contentFields.titleAr, 'keepable') titleAr?: string;
  @Input(contentFields.title, 'clearable') title?: string | null;
  @Input(contentFields.contentAr, 'keepable') contentAr?: string;
  @Input(contentFields.content, 'clearable') content?: string | null;
}
