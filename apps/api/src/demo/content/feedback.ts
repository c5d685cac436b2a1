import type { RequestPriority, RequestStatus } from '@mirqat/domain';

/** What the demo's students say, by the stars that they give. */
export const DEMO_COMMENTS: Record<number, string[]> = {
  5: [
    'شرح واضح ومتدرج، وكل درس يبني على الذي قبله.',
    'طبّقت ما تعلمته في عملي من الأسبوع الأول.',
    'بدأت بالتجربة المجانية ولم أنتظر اليوم الثاني حتى اشتريتها.',
    'الأمثلة قريبة من واقعنا، وهذا ما كنت أفتقده في الدورات المترجمة.',
    'دروس قصيرة ومركزة، أنهيتها من جوالي في أوقات الانتظار.',
  ],
  4: [
    'دورة نافعة، وأتمنى إضافة تمارين أكثر في آخر كل درس.',
    'المحتوى مرتب والشرح هادئ. الدرس الأخير يستحق توسعاً.',
    'بداية جيدة لمن يدخل المجال أول مرة.',
  ],
  3: ['مناسبة للمبتدئ، لكني توقعت تعمقاً أكثر.', 'استفدت من النصف الأول، والباقي كان سريعاً عليّ.'],
  2: ['لم أجد فيها جديداً على ما أعرفه.'],
};

export const DEMO_REPLY = 'شكراً لملاحظتك. أعمل على إضافة تمارين ودروس تكميلية، وستصلك دون مقابل.';

interface DemoRequest {
  title: string;
  description: string;
  daysAgo: number;
  daysAllowed: number;
  /** What an admin has since made of it. */
  status?: RequestStatus;
  priority?: RequestPriority;
}

/** In the order of the starter services. */
export const DEMO_REQUESTS: DemoRequest[] = [
  {
    title: 'مراجعة حل واجب الإحصاء',
    description: 'حللت خمس مسائل في اختبار الفرضيات، وأريد من يراجعها ويشرح أخطائي.',
    daysAgo: 20,
    daysAllowed: 10,
    status: 'completed',
  },
  {
    title: 'ضبط منهجية بحث التخرج',
    description: 'بحثي عن أثر العمل عن بعد في الإنتاجية، وأحتاج إلى مراجعة الاستبانة وحجم العينة.',
    daysAgo: 5,
    daysAllowed: 10,
    status: 'in_progress',
  },
  {
    title: 'تصميم عرض لمشروع التخرج',
    description: 'المادة جاهزة في ملف، وأريدها في خمس عشرة شريحة بالعربية.',
    daysAgo: 4,
    daysAllowed: 2,
  },
  {
    title: 'دراسات سابقة عن التعلم المدمج',
    description: 'أحتاج إلى قائمة مصنفة بالدراسات العربية في السنوات الخمس الأخيرة.',
    daysAgo: 0.3,
    daysAllowed: 4,
    priority: 'high',
  },
];
