import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courseIntakes', {
  intakes: { ar: 'الدفعات', en: 'Intakes' },
  yours: { ar: 'دفعتك', en: 'Your intake' },
  choose: { ar: 'اختر دفعتك', en: 'Choose your intake' },
  enrol: { ar: 'سجّل في هذه الدفعة', en: 'Enrol in this intake' },
  join: { ar: 'انضم إلى قائمة الانتظار', en: 'Join the waiting list' },
  joinInstead: { ar: 'انتظر هنا بدل قائمتك الحالية', en: 'Wait here instead' },
  leave: { ar: 'اخرج من قائمة الانتظار', en: 'Leave the waiting list' },
  leaveDetail: {
    ar: 'تفقد دورك وأي مقعد محجوز لك. إن عدت فمكانك في آخر القائمة.',
    en: 'You lose your turn, and any seat that is held for you. If you come back, you join at the end.',
  },
  place: {
    ar: 'ترتيبك في قائمة الانتظار: {{place}}. حين يأتي دورك نحجز لك المقعد حتى {{hours}} ساعة.',
    en: 'You are number {{place}} in line. When your turn comes, the seat is held for up to {{hours}} hours.',
  },
  offered: { ar: 'مقعدك محجوز حتى {{moment}}.', en: 'Your seat is held until {{moment}}.' },
  noneOpen: { ar: 'لا توجد دفعة متاحة للتسجيل الآن.', en: 'No intake is taking students now.' },
  tellMe: { ar: 'أخبرني بالدفعة القادمة', en: 'Tell me of the next intake' },
  willTell: { ar: 'سنخبرك حين يُفتح التسجيل في دفعة جديدة.', en: 'We will tell you when a new intake opens.' },
  doNotTell: { ar: 'ألغِ التنبيه', en: 'Cancel the alert' },
});
