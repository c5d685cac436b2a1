import { definePhrases, type Phrase, type PhraseValues } from '@mirqat/domain';
import { say } from '../../../platform';
import { actionNames } from './action-names';

const subjectNames = definePhrases<string>('auditSubjects', {
  application: { ar: 'طلبات الانضمام', en: 'Teacher applications' },
  backup: { ar: 'النسخ الاحتياطية', en: 'Backups' },
  category: { ar: 'الفئات', en: 'Categories' },
  certificate: { ar: 'الشهادات', en: 'Certificates' },
  content: { ar: 'المحتوى', en: 'Content' },
  coupon: { ar: 'رموز الخصم', en: 'Coupons' },
  course: { ar: 'الدورات', en: 'Courses' },
  featured: { ar: 'المختارات', en: 'Featured' },
  job: { ar: 'المهام', en: 'Jobs' },
  media: { ar: 'الوسائط', en: 'Media' },
  missing_record: { ar: 'ما نقص بعد الاستعادة', en: 'Missing after a restore' },
  nelc: { ar: 'المركز الوطني', en: 'NELC' },
  order: { ar: 'المبيعات', en: 'Sales' },
  payout: { ar: 'السحوبات', en: 'Payouts' },
  payout_batch: { ar: 'ملفات البنك', en: 'Bank files' },
  report: { ar: 'البلاغات', en: 'Reported content' },
  request: { ar: 'طلبات الخدمات', en: 'Service requests' },
  service_type: { ar: 'أنواع الخدمات', en: 'Service types' },
  settings: { ar: 'الإعدادات', en: 'Settings' },
  teaching: { ar: 'التدريس', en: 'Teaching' },
  submission: { ar: 'تسليمات الواجبات', en: 'Hand-ins' },
  user: { ar: 'المستخدمون', en: 'Users' },
  zatca: { ar: 'الفوترة الإلكترونية', en: 'E-invoicing' },
});

const verbNames = definePhrases<string>('auditVerbs', {
  created: { ar: 'إنشاء', en: 'created' },
  updated: { ar: 'تعديل', en: 'updated' },
  deleted: { ar: 'حذف', en: 'deleted' },
  approved: { ar: 'اعتماد', en: 'approved' },
  rejected: { ar: 'رفض', en: 'rejected' },
  cancelled: { ar: 'إلغاء', en: 'cancelled' },
  exported: { ar: 'تصدير', en: 'exported' },
  imported: { ar: 'استيراد', en: 'imported' },
});

const text = definePhrases('auditLabels', {
  composed: { ar: '{{subject}}: {{verb}}', en: '{{subject}}: {{verb}}' },
  asRecorded: { ar: '{{name}}', en: '{{name}}' },
});

interface Labels {
  label: string;
  labelAr: string;
}

const inBoth = (phrase: Phrase, values?: PhraseValues): Labels => ({
  label: say('en', phrase, values),
  labelAr: say('ar', phrase, values),
});

export function subjectLabel(name: string): Labels {
  return inBoth(subjectNames[name] ?? text.asRecorded, { name });
}

/** The log outlives the code that wrote it, so an action with no name of its own is still named from its two parts. */
export function actionLabel(action: string): Labels {
  const known = actionNames[action];
  if (known) return inBoth(known);
  const [subject = '', verb = ''] = action.split('.');
  return inBoth(text.composed, {
    subject: subjectNames[subject] ?? subject,
    verb: verbNames[verb] ?? verb.replaceAll('_', ' '),
  });
}
