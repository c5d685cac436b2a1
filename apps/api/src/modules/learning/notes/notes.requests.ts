import { definePhrases, integerRule, noteField } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

const labels = definePhrases('notes', { moment: { ar: 'لحظة الفيديو', en: 'Moment of the video' } });

export class RewriteNoteRequest extends EditRequest {
  @Input(noteField) content!: string;
}

export class AddNoteRequest {
  @Input(noteField) content!: string;
  @Input({ label: labels.moment, rule: integerRule(0, 24 * 60 * 60) }, 'clearable') seconds?: number | null;
}
