import { defineErrors } from '../../platform';

export const intakeErrors = defineErrors({
  INTAKE_NOT_FOUND: { status: 404, ar: 'الدفعة غير موجودة', en: 'The intake was not found' },
  CHOOSE_INTAKE: {
    status: 409,
    field: 'intakeId',
    ar: 'تُقدَّم هذه الدورة في دفعات. اختر الدفعة أولاً.',
    en: 'This course runs in intakes. Choose one first.',
  },
  INTAKE_FULL: {
    status: 409,
    field: 'intakeId',
    ar: 'اكتملت مقاعد هذه الدفعة',
    en: 'This intake has no seat left',
  },
  TOO_FEW_SEATS: {
    status: 409,
    field: 'intakeId',
    ar: 'مقاعد الدفعة لا تكفي: المطلوب {{needed}} والمتاح {{left}}. زد المقاعد أو اختر دفعة أخرى.',
    en: 'The intake has too few seats: {{needed}} needed, {{left}} free. Add seats or choose another.',
  },
  INTAKE_NOT_OPEN_YET: {
    status: 409,
    field: 'intakeId',
    ar: 'لم يبدأ التسجيل في هذه الدفعة بعد',
    en: 'Enrolment in this intake has not opened yet',
  },
  INTAKE_CLOSED: {
    status: 409,
    field: 'intakeId',
    ar: 'أُغلق التسجيل في هذه الدفعة',
    en: 'Enrolment in this intake has closed',
  },
  MOVE_WOULD_CERTIFY: {
    status: 409,
    ar: 'نقل الطالب الآن يمنحه الشهادة، لأن هذه الدفعة لا تطلب منه جلسات بدل التي لم يحضرها. حدّد مواعيد جلساتها أولاً، أو أعفِه منها في سجل الدرجات.',
    en: 'Moving the student now would give them the certificate, because this intake asks for no classes in place of those that they have not attended. Schedule its classes first, or excuse them in the gradebook.',
  },
  INTAKE_OVER: {
    status: 409,
    field: 'intakeId',
    ar: 'انتهت هذه الدفعة، أو انقضت مدة الوصول المحسوبة من بدايتها',
    en: 'This intake has ended, or the term that runs from its start is over',
  },
  INTAKE_NOT_YOURS: {
    status: 409,
    field: 'intakeId',
    ar: 'هذه الدورة لديك الآن، والتجديد يبقيك في مكانك. للانتقال إلى دفعة أخرى راسل مدرس الدورة.',
    en: 'You have this course now, and renewing keeps your place. Ask its teacher to move you to another intake.',
  },
  NO_OPEN_INTAKE: {
    status: 409,
    field: 'intakeId',
    ar: 'ليس لهذه الدورة دفعة مفتوحة للتسجيل الآن',
    en: 'This course has no intake open for enrolment now',
  },
  SEAT_AVAILABLE: {
    status: 409,
    ar: 'يوجد مقعد متاح الآن، فسجّل مباشرة',
    en: 'A seat is free now, so you can enrol at once',
  },
  NO_NEED_TO_WAIT: {
    status: 409,
    ar: 'هذه الدورة لديك، فلا حاجة إلى الانتظار',
    en: 'You have this course, so there is nothing to wait for',
  },
  TOO_MANY_INTAKES: {
    status: 409,
    ar: 'بلغت الدورة الحد الأقصى للدفعات، وهو {{max}}',
    en: 'A course can have {{max}} intakes at most',
  },
  INTAKE_ENDS_TOO_SOON: {
    status: 400,
    field: 'endsAt',
    ar: 'آخر يوم في الدفعة يسبق أول يوم فيها',
    en: 'The last day is before the first',
  },
  ENROLLMENT_CLOSES_TOO_SOON: {
    status: 400,
    field: 'enrollmentClosesAt',
    ar: 'آخر يوم للتسجيل يسبق بدايته',
    en: 'Enrolment closes before it opens',
  },
  ENROLLMENT_CLOSES_TOO_LATE: {
    status: 400,
    field: 'enrollmentClosesAt',
    ar: 'آخر يوم للتسجيل يأتي بعد انتهاء الدفعة',
    en: 'Enrolment closes after the intake ends',
  },
  SEATS_ALREADY_TAKEN: {
    status: 409,
    field: 'seats',
    ar: 'عدد المقاعد المشغولة أو المحجوزة الآن {{taken}}، فلا يمكن أن تقل المقاعد عنه',
    en: '{{taken}} seats are taken or held now, so there cannot be fewer',
  },
  INTAKE_HAS_STUDENTS: {
    status: 409,
    ar: 'في هذه الدفعة طلاب أو مقاعد محجوزة. انقل طلابها إلى دفعة أخرى وانتظر انتهاء الحجوزات، ثم احذفها.',
    en: 'This intake has students or held seats. Move its students to another and let the holds end, then delete it.',
  },
  INTAKE_IN_USE: {
    status: 409,
    ar: 'لهذه الدفعة جلسات مباشرة، فلا يمكن حذفها. أغلق التسجيل فيها بدلاً من ذلك.',
    en: 'This intake has live classes, so it cannot be deleted. Close its enrolment instead.',
  },
  STUDENT_NOT_IN_COURSE: {
    status: 409,
    ar: 'هذا الطالب غير مسجّل في الدورة الآن',
    en: 'This student does not have the course now',
  },
  RELEASE_NOT_FOUND: {
    status: 404,
    ar: 'هذا العنصر غير موجود، أو هو معاينة مجانية أو جلسة مباشرة فلا موعد لفتحه',
    en: 'The item was not found, or is a free preview or a live class, which has no release date',
  },
});
