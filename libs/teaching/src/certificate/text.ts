import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courseCertificate', {
  title: { ar: 'الشهادة', en: 'Certificate' },
  intro: {
    ar: 'يسري ما هنا على الشهادات الجديدة، ولا يغيّر شهادة صدرت.',
    en: 'These go on new certificates, and alter none that was issued.',
  },
  hours: { ar: 'ساعات الدورة', en: 'The course’s hours' },
  hoursHint: {
    ar: 'بما فيها الجلسات المباشرة والتطبيق. إن تركتها فارغة لم تذكر الشهادة ساعات.',
    en: 'With live classes and practice. Left empty, the certificate states no hours.',
  },
  measured: { ar: 'مدة الدروس المنشورة: {{length}}', en: 'The published lessons last {{length}}' },
  useMeasured: { ar: 'استخدمها: {{hours}}', en: 'Use {{hours}}' },
  hoursSaved: { ar: 'حُفظت الساعات التدريبية', en: 'The training hours were saved' },
  accreditation: { ar: 'الاعتماد', en: 'Accreditation' },
  byAdmin: { ar: 'تحدّده إدارة الأكاديمية.', en: 'The academy’s admins set it.' },
  unaccredited: {
    ar: 'لا تحمل شهادة هذه الدورة رقم اعتماد.',
    en: 'This course’s certificate has no accreditation number.',
  },
  academy: { ar: 'اعتماد الأكاديمية', en: 'The academy’s' },
  own: { ar: 'اعتماد خاص بهذه الدورة', en: 'The course’s own' },
  none: { ar: 'بلا اعتماد', en: 'None' },
  saveAccreditation: { ar: 'احفظ الاعتماد', en: 'Save the accreditation' },
  accreditationSaved: { ar: 'حُفظ الاعتماد', en: 'The accreditation was saved' },
  design: { ar: 'تصميم الشهادة', en: 'Certificate design' },
});
