import { SKILLS } from './course';
import { choice, ofSkill } from './writing';

const raw = String.raw;

const ARITHMETIC = ofSkill(SKILLS.arithmetic, {
  exam: [
    choice(
      'easy',
      raw`ما ناتج $\frac{٢}{٣} + \frac{١}{٦}$؟`,
      [raw`$\frac{١}{٣}$`, raw`$\frac{١}{٢}$`, raw`$\frac{٥}{٦}$`, '$١$'],
      2,
      raw`نوحّد المقامين: $\frac{٤}{٦} + \frac{١}{٦} = \frac{٥}{٦}$.`,
    ),
    choice('easy', 'كم يساوي ١٥٪ من ٢٠٠؟', ['١٥', '٢٠', '٣٠', '٤٥'], 2, raw`$\frac{١٥}{١٠٠} \times ٢٠٠ = ٣٠$`),
    choice(
      'medium',
      'ينجز ٤ عمال عملًا في ٩ أيام. في كم يومًا ينجزه ٦ عمال؟',
      ['٤', '٦', '٨', '١٢'],
      1,
      raw`التناسب عكسي: $\frac{٤ \times ٩}{٦} = ٦$.`,
    ),
    choice(
      'hard',
      'زاد سعر سلعة ٢٠٪ ثم نقص ٢٠٪. ما الذي حدث لسعرها الأول؟',
      ['لم يتغير', 'نقص ٤٪', 'زاد ٤٪', 'نقص ٢٪'],
      1,
      raw`$١٫٢ \times ٠٫٨ = ٠٫٩٦$، أي نقص ٤٪.`,
    ),
  ],
  practice: [
    {
      type: 'numeric',
      difficulty: 'easy',
      question: raw`أوجد ناتج $\frac{١}{٢} + \frac{١}{٤}$، واكتبه كسرًا أو عددًا عشريًا.`,
      correctAnswer: '٣/٤',
      explanation: raw`$\frac{٢}{٤} + \frac{١}{٤} = \frac{٣}{٤} = ٠٫٧٥$`,
    },
    {
      type: 'ordering',
      difficulty: 'medium',
      question: 'رتّب من الأصغر إلى الأكبر.',
      options: [raw`$\frac{١}{٣}$`, '$٠٫٤$', raw`$\frac{١}{٢}$`, raw`$\frac{٣}{٥}$`],
      explanation: 'قيمها العشرية بالترتيب: ٠٫٣٣ تقريبًا، ثم ٠٫٤، ثم ٠٫٥، ثم ٠٫٦.',
    },
    {
      type: 'multiple_select',
      difficulty: 'easy',
      question: 'أي الأعداد الآتية أولي؟',
      options: ['٢', '٩', '١٣', '٢١', '٢٩'],
      correctAnswer: [0, 2, 4],
      explanation: 'كل من ٩ و٢١ يقبل القسمة على ٣.',
    },
    choice(
      'medium',
      'متوسط أربعة أعداد ١٢، ومجموع ثلاثة منها ٣٣. ما العدد الرابع؟',
      ['١١', '١٢', '١٥', '١٨'],
      2,
      raw`مجموعها $٤ \times ١٢ = ٤٨$، فالرابع $٤٨ - ٣٣ = ١٥$.`,
    ),
    choice(
      'medium',
      'قطعت سيارة ١٥٠ كيلومترًا في ساعة ونصف. كم كيلومترًا تقطع في ٤ ساعات؟',
      ['٣٠٠', '٣٧٥', '٤٠٠', '٦٠٠'],
      2,
      'سرعتها ١٠٠ كيلومتر في الساعة.',
    ),
    choice(
      'hard',
      'بيع جهاز بمبلغ ٦٠٠ ريال بعد خصم ٢٥٪. كم كان سعره؟',
      ['٧٢٥', '٧٥٠', '٨٠٠', '٨٥٠'],
      2,
      raw`المبلغ ثلاثة أرباع السعر: $٦٠٠ \times \frac{٤}{٣} = ٨٠٠$.`,
    ),
  ],
});

const ALGEBRA = ofSkill(SKILLS.algebra, {
  exam: [
    choice('easy', 'إذا كان $٣ س - ٤ = ١١$ فما قيمة $س$؟', ['٣', '٤', '٥', '٧'], 2, '$٣ س = ١٥$، ومنه $س = ٥$.'),
    choice(
      'medium',
      raw`إذا كان $\sqrt{س + ٧} = ٤$ فما قيمة $س$؟`,
      ['٣', '٩', '١١', '٢٣'],
      1,
      'بتربيع الطرفين: $س + ٧ = ١٦$.',
    ),
    choice(
      'medium',
      'إذا كان $س + ص = ٨$ و $س - ص = ٣$ فما قيمة $س^٢ - ص^٢$؟',
      ['١١', '٢٤', '٥٥', '٧٣'],
      1,
      raw`$(س + ص)(س - ص) = ٨ \times ٣ = ٢٤$`,
    ),
    choice(
      'hard',
      raw`إذا كان $س + \frac{١}{س} = ٣$ فما قيمة $س^٢ + \frac{١}{س^٢}$؟`,
      ['٦', '٧', '٩', '١١'],
      1,
      raw`بتربيع الطرفين: $س^٢ + ٢ + \frac{١}{س^٢} = ٩$.`,
    ),
  ],
  practice: [
    {
      type: 'numeric',
      difficulty: 'easy',
      question: 'حل المعادلة $٢ س + ٧ = ١$.',
      correctAnswer: '-٣',
      explanation: '$٢ س = -٦$، ومنه $س = -٣$.',
    },
    {
      type: 'matching',
      difficulty: 'medium',
      question: 'صل كل مقدار بتحليله.',
      prompts: ['$س^٢ - ٩$', '$س^٢ + ٦ س + ٩$', '$س^٢ - ٣ س$'],
      options: ['$(س - ٣)(س + ٣)$', '$(س + ٣)^٢$', '$س (س - ٣)$', '$(س - ٣)^٢$'],
      explanation: 'الأول فرق بين مربعين، والثاني مربع كامل، وفي الثالث عامل مشترك.',
    },
    choice(
      'medium',
      'إذا كان $٢^{س + ١} = ٣٢$ فما قيمة $س$؟',
      ['٣', '٤', '٥', '١٦'],
      1,
      '$٣٢ = ٢^٥$، فيكون $س + ١ = ٥$.',
    ),
    choice(
      'medium',
      'ما حل المتباينة $-٢ س > ٦$؟',
      ['$س > -٣$', '$س < -٣$', '$س > ٣$', '$س < ٣$'],
      1,
      'القسمة على عدد سالب تعكس اتجاه المتباينة.',
    ),
    choice(
      'easy',
      raw`يكتب كتاب إنجليزي $\sqrt[3]{x} = 2$، ونكتبها $\sqrt[٣]{س} = ٢$. ما قيمة المجهول؟`,
      ['٤', '٦', '٨', '٩'],
      2,
      '$س = ٢^٣ = ٨$',
    ),
    choice(
      'hard',
      raw`ما أبسط صورة للمقدار $\frac{\sqrt{٥٠} + \sqrt{١٨}}{\sqrt{٢}}$؟`,
      ['$٤$', raw`$\sqrt{٣٤}$`, '$٨$', raw`$٨ \sqrt{٢}$`],
      2,
      raw`$\sqrt{٢٥} + \sqrt{٩} = ٥ + ٣ = ٨$`,
    ),
  ],
});

const GARDEN =
  'يمثل الشكل حديقة مربعة طول ضلعها ١٠ أمتار، فيها بركة دائرية تمس أضلاعها.\n\n![دائرة داخل مربع طول ضلعه ١٠](figure:circle-in-square)';

const GEOMETRY = ofSkill(SKILLS.geometry, {
  exam: [
    choice(
      'easy',
      'ما قيمة $س$ في الشكل؟\n\n![مثلث زواياه ٥٠ درجة و٦٠ درجة وس](figure:triangle-angles)',
      [raw`$٥٠^\circ$`, raw`$٦٠^\circ$`, raw`$٧٠^\circ$`, raw`$١١٠^\circ$`],
      2,
      '$س = ١٨٠ - ٥٠ - ٦٠ = ٧٠$',
    ),
    choice(
      'medium',
      'مستطيل طوله ١٢ وقطره ١٣. ما مساحته؟',
      ['٣٠', '٦٠', '٦٥', '١٥٦'],
      1,
      raw`عرضه $\sqrt{١٣^٢ - ١٢^٢} = ٥$.`,
    ),
    choice(
      'medium',
      'دائرة محيطها $١٢ ط$. ما مساحتها؟',
      ['$٦ ط$', '$٢٤ ط$', '$٣٦ ط$', '$١٤٤ ط$'],
      2,
      '$نق = ٦$، والمساحة $ط نق^٢$.',
    ),
    choice('hard', 'إذا ضُرب طول حرف مكعب في ٢، ففي أي عدد يُضرب حجمه؟', ['٢', '٤', '٦', '٨'], 3, '$(٢ ل)^٣ = ٨ ل^٣$'),
  ],
  practice: [
    {
      type: 'numeric',
      difficulty: 'easy',
      question: 'أوجد طول الوتر $س$.\n\n![مثلث قائم ضلعاه ٦ و٨ ووتره س](figure:right-triangle)',
      correctAnswer: '١٠',
      explanation: raw`$س = \sqrt{٦^٢ + ٨^٢} = ١٠$`,
    },
    {
      ...choice('easy', 'كم مترًا نصف قطر البركة؟', ['٢٫٥', '٥', '١٠', '٢٠'], 1, 'قطر الدائرة يساوي ضلع المربع.'),
      passage: GARDEN,
    },
    {
      type: 'numeric',
      difficulty: 'hard',
      passage: GARDEN,
      question: 'كم مترًا مربعًا مساحة الجزء المظلل، لأقرب جزء من عشرة؟',
      correctAnswer: '٢١٫٥',
      tolerance: 0.1,
      explanation: raw`$١٠٠ - ٢٥ ط \approx ٢١٫٥$`,
    },
    choice(
      'medium',
      raw`إذا كانت $هـ$ زاوية حادة و $جا هـ = \frac{٣}{٥}$ فما قيمة $جتا هـ$؟`,
      [raw`$\frac{٢}{٥}$`, raw`$\frac{٣}{٤}$`, raw`$\frac{٤}{٥}$`, raw`$\frac{٥}{٣}$`],
      2,
      raw`$جتا هـ = \sqrt{١ - جا^٢ هـ} = \frac{٤}{٥}$`,
    ),
    {
      type: 'true_false',
      difficulty: 'medium',
      question: 'يمكن رسم مثلث أطوال أضلاعه ٣ و٤ و٨.',
      correctAnswer: 0,
      explanation: 'مجموع أي ضلعين يجب أن يزيد على الثالث، لكن $٣ + ٤ < ٨$.',
    },
    choice(
      'medium',
      'ما قياس الزاوية الداخلية في السداسي المنتظم؟',
      [raw`$٦٠^\circ$`, raw`$١٠٨^\circ$`, raw`$١٢٠^\circ$`, raw`$١٣٥^\circ$`],
      2,
      raw`$\frac{(٦ - ٢) \times ١٨٠}{٦} = ١٢٠$`,
    ),
  ],
});

export const QUANTITATIVE_QUESTIONS = [...ARITHMETIC, ...ALGEBRA, ...GEOMETRY];
