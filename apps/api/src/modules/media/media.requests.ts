import { definePhrases, integerRule } from '@mirqat/domain';
import { Input } from '../../platform';

const labels = definePhrases('files', { width: { ar: 'عرض الصورة', en: 'Image width' } });

export class FileQuery {
  @Input({ label: labels.width, rule: integerRule(1, 10_000) }, 'optional') w?: number;
}
