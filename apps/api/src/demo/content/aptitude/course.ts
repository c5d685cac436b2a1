import type { DemoCourse } from '../types';

const raw = String.raw;

export const SKILLS = {
  arithmetic: 'الحساب',
  algebra: 'الجبر',
  geometry: 'الهندسة',
  analogy: 'التناظر اللفظي',
  reading: 'استيعاب المقروء',
};

/** Its lessons teach the skills in this order. A picture's address is `figure:` and the name of an asset. */
export const APTITUDE_COURSE: DemoCourse = {
  slug: 'aptitude-test',
  category: 'test-preparation',
  teacher: 'teacher',
  titleAr: 'التحضير لاختبار القدرات',
  title: 'Aptitude Test Preparation',
  descriptionAr: raw`خمس مهارات يقوم عليها اختبار القدرات، لكل منها **درس قصير وتدريب مشروح**. تحل مسائل مثل $\sqrt{س + ٩} = ٥$ بالرموز التي ألفتها في كتابك المدرسي، ثم تقيس مستواك في اختبار محاكٍ بقسمين.`,
  description: raw`Five skills of the aptitude test, each with **a short lesson and explained practice**. Solve the likes of $\sqrt{x + 9} = 5$, then measure yourself in a mock exam of two timed sections.`,
  level: 'intermediate',
  price: 199,
  originalPrice: 299,
  objectives: [
    'حل مسائل الحساب والجبر والهندسة بسرعة',
    'تحديد العلاقة في أسئلة التناظر',
    'معرفة أضعف مهاراتك وتقويتها',
  ],
  requirements: ['رياضيات المرحلة المتوسطة'],
  targetAudience: 'طلاب المرحلة الثانوية المقبلون على اختبار القدرات.',
  lessons: [
    {
      titleAr: 'الكسور والنسب المئوية',
      title: 'Fractions and Percentages',
      description: 'تنتقل بين الكسر والنسبة دون آلة حاسبة.',
      content: raw`النسبة المئوية كسر مقامه مئة، فإذا حفظت هذه القيم اختصرت نصف الحساب:

| الكسر         | العدد العشري | النسبة |
| ------------- | ------------ | ------ |
| $\frac{١}{٢}$ | ٠٫٥          | ٥٠٪    |
| $\frac{١}{٤}$ | ٠٫٢٥         | ٢٥٪    |
| $\frac{١}{٥}$ | ٠٫٢          | ٢٠٪    |
| $\frac{١}{٨}$ | ٠٫١٢٥        | ١٢٫٥٪  |

## مثال

حقيبة سعرها ١٢٠ ريالًا، عليها خصم ٢٥٪. الخصم ربع السعر، فالباقي ثلاثة أرباعه:

$$
\frac{٣}{٤} \times ١٢٠ = ٩٠
$$

[انتبه:](style:red) زيادة ١٠٪ ثم خصم ١٠٪ لا تعيدك إلى السعر الأول، لأن الخصم يُحسب من السعر الجديد.`,
    },
    {
      titleAr: 'المعادلات والجذور',
      title: 'Equations and Roots',
      description: 'تعزل المجهول وتتحقق من الحل.',
      content: raw`افعل بالطرفين الشيء نفسه حتى يبقى المجهول وحده. في $\sqrt{س + ٩} = ٥$ نربّع الطرفين فنجد $س + ٩ = ٢٥$، أي أن $س = ١٦$.

## الفرق بين مربعين

المتطابقة $س^٢ - ص^٢ = (س - ص)(س + ص)$ هي نفسها $x^2 - y^2 = (x - y)(x + y)$ في الكتب الإنجليزية، وبها تحسب ذهنيًا:

$$
٥١^٢ - ٤٩^٢ = ٢ \times ١٠٠ = ٢٠٠
$$

## القانون العام

$$
س = \frac{-ب \pm \sqrt{ب^٢ - ٤ أ جـ}}{٢ أ}
$$

وإن كنت تبرمج فتحقق من حلك هكذا:

~~~python
x = 16
print((x + 9) ** 0.5 == 5)
~~~`,
    },
    {
      titleAr: 'المثلثات والدوائر',
      title: 'Triangles and Circles',
      description: 'تقرأ الشكل وتختار القاعدة.',
      content: raw`مجموع زوايا المثلث $١٨٠^\circ$. وفي المثلث القائم يساوي مربع الوتر مجموع مربعي الضلعين الآخرين.

![مثلث قائم ضلعاه ٦ و٨ ووتره س](figure:right-triangle)

$$
س = \sqrt{٦^٢ + ٨^٢} = \sqrt{١٠٠} = ١٠
$$

ولكل زاوية حادة $هـ$ فيه يكون $جا هـ = \frac{\text{المقابل}}{\text{الوتر}}$، ويكون $جا^٢ هـ + جتا^٢ هـ = ١$.

## الدائرة

- محيطها $٢ ط نق$
- مساحتها $ط نق^٢$

احفظ الثلاثيتين المشهورتين $(٣، ٤، ٥)$ و$(٥، ١٢، ١٣)$ ومضاعفاتهما.`,
    },
    {
      titleAr: 'التناظر اللفظي',
      title: 'Verbal Analogies',
      description: 'تصوغ العلاقة في جملة ثم تجرّبها.',
      content: raw`ضع الكلمتين في جملة قصيرة، ثم جرّب الجملة على كل خيار: «[القلم](style:blue) أداة [الكتابة](style:green)» تصلح في «[المقص](style:blue) أداة [القص](style:green)».

| العلاقة    | مثال       |
| ---------- | ---------- |
| جزء من كل  | غصن : شجرة |
| سبب ونتيجة | مطر : سيل  |
| تضاد       | كرم : بخل  |

[الترتيب جزء من العلاقة](style:underline)، فلا تناظر «غصن : شجرة» قولنا «كتاب : صفحة».`,
    },
    {
      titleAr: 'استيعاب المقروء',
      title: 'Reading Comprehension',
      description: 'تجيب من النص لا من معلوماتك.',
      content: raw`1. اقرأ السؤال قبل النص لتعرف عمّا تبحث.
2. ابحث عن الفكرة الرئيسة في أول الفقرة وآخرها.
3. استبعد كل خيار لا دليل عليه في النص، وإن كان صحيحًا في الواقع.

> يعود الضمير غالبًا إلى أقرب اسم يوافقه. ضع الاسم مكانه، وانظر هل يستقيم المعنى.`,
    },
  ],
};
