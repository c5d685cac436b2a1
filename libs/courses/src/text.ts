import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courseViews', {
  wasPriced: { ar: 'السعر قبل الخصم', en: 'Price before discount' },
  enrolled: { ar: 'مسجّل', en: 'Enrolled' },
  enter: { ar: 'ادخل إلى المحتوى', en: 'Open the course' },
  buy: { ar: 'اشترِ الآن', en: 'Buy now' },
  seeIntakes: { ar: 'اعرض الدفعات', en: 'See the intakes' },
  startFree: { ar: 'ابدأ مجاناً', en: 'Start for free' },
  experience: { ar: 'خبرة {{years}}', en: '{{years}} of experience' },
  wishFor: { ar: 'احفظ الدورة في المفضلة', en: 'Keep the course on your wishlist' },
  reply: { ar: 'ردّ المدرس', en: 'The teacher’s reply' },
  stars: {
    ar: {
      zero: 'بلا نجوم',
      one: 'نجمة',
      two: 'نجمتان',
      few: '{{count}} نجوم',
      many: '{{count}} نجمة',
      other: '{{count}} نجمة',
    },
    en: { one: '1 star', other: '{{count}} stars' },
  },
});
