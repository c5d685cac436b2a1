import { definePhrases, idRule, textRule } from '@mirqat/domain';
import { Input } from '../../platform';

const labels = definePhrases('notifications', {
  upTo: { ar: 'آخر إشعار مقروء', en: 'Last notification read' },
  link: { ar: 'رمز الرابط', en: 'The link’s code' },
});

export class MarkReadRequest {
  @Input({ label: labels.upTo, rule: idRule }) upToId!: number;
}

export class UnsubscribeQuery {
  @Input({ label: labels.link, rule: textRule({ max: 200 }) }) token!: string;
}
