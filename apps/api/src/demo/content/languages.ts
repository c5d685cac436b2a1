import type { DemoCourse } from './types';

export const LANGUAGES_COURSES: DemoCourse[] = [
  {
    slug: 'everyday-english',
    category: 'languages',
    teacher: 'demo.languages',
    titleAr: 'المحادثة الإنجليزية للمبتدئين',
    title: 'Everyday English Conversation',
    descriptionAr:
      'تحدّث بالإنجليزية في مواقف يومك بجمل قصيرة صحيحة. تتدرب على التعارف والسؤال والطلب والسفر، مع شرح عربي لكل ' +
      'تركيب.',
    description:
      'Speak English in daily situations with short, correct sentences. Practise introductions, questions, ' +
      'ordering and travel, with each pattern explained in Arabic.',
    level: 'beginner',
    price: 119,
    originalPrice: 179,
    hours: 10,
    objectives: ['التعريف بنفسك ووصف يومك', 'طرح الأسئلة والطلب بأدب', 'التصرف في مواقف السفر الشائعة'],
    requirements: ['معرفة الحروف الإنجليزية وكلمات أساسية'],
    targetAudience: 'من يفهم قليلًا من الإنجليزية ويتردد في الكلام.',
    lessons: [
      {
        titleAr: 'التحية والتعارف',
        title: 'Greetings and Introductions',
        description: 'تعرّف بنفسك في جمل قصيرة.',
        content:
          'تقول بالعربية «أنا طالب» بلا فعل، أما الإنجليزية فتحتاج إليه: I am a student. استعمل am مع المتكلم ' +
          'المفرد، وis مع الغائب المفرد، وare مع المخاطب والجمع، ولا تنسَ أداة التنكير قبل المهنة.\n\n' +
          'عند اللقاء الأول قل Nice to meet you مبتسمًا. تمرين: سجّل بصوتك ثلاث جمل تذكر فيها اسمك ومدينتك ' +
          'وعملك، ثم استمع إليها.',
      },
      {
        titleAr: 'الحديث عن يومك',
        title: 'Talking About Your Day',
        description: 'تصف عاداتك بالمضارع البسيط.',
        content:
          'يعبّر المضارع البسيط عن العادات، مثل I work in Riyadh. ومع الغائب المفرد يلحق الفعلَ حرف s، فتقول She ' +
          'works in Jeddah. وتأتي كلمات التكرار، مثل always وusually، قبل الفعل الرئيس.\n\n' +
          'استعمل at مع الساعة، وon مع اليوم، وin مع الشهر. تمرين: صف صباحك في أربع جمل، ثم أعدها متحدثًا عن ' +
          'أخيك.',
      },
      {
        titleAr: 'طرح الأسئلة',
        title: 'Asking Questions',
        description: 'تبني سؤالًا صحيحًا وتطلب إعادة الكلام.',
        content:
          'يبدأ السؤال بأداة الاستفهام، يليها الفعل المساعد، فالفاعل، فالفعل، كما في Where do you live للسؤال عن ' +
          'السكن. ومع الغائب المفرد استعمل does، وأعد الفعل إلى صورته المجردة دون إضافة.\n\n' +
          'إذا فاتك الكلام فقل Could you say that again ولا تتحرج. تمرين: اكتب خمسة أسئلة لزميل جديد عن عمله ' +
          'وهواياته، واقرأها بصوت مسموع.',
      },
      {
        titleAr: 'في المطعم',
        title: 'At a Restaurant',
        description: 'تطلب ما تريد بعبارة مهذبة.',
        content:
          'قد تبدو عبارة I want حادة عند الطلب، والألطف أن تقول I would like ثم تسمّي ما تريد. وللسؤال عن مكونات ' +
          'الطبق قل Does it contain nuts، مستبدلًا بالكلمة الأخيرة ما تتجنبه.\n\n' +
          'تسمى الفاتورة bill في بريطانيا، ويشيع check في أمريكا. تمرين: اكتب حوارًا من ستة أسطر تطلب فيه وجبة ' +
          'وشرابًا، ثم تطلب الفاتورة.',
      },
      {
        titleAr: 'في المطار والفندق',
        title: 'At the Airport and Hotel',
        description: 'تفهم عبارات السفر وتسأل عن طريقك.',
        content:
          'ستسمع في المطار boarding pass وهي بطاقة الصعود، وgate وهي البوابة، وdelayed للرحلة المتأخرة. وفي ' +
          'الفندق ابدأ بعبارة I have a reservation ثم اذكر اسمك، واستعد لتهجئته حرفًا حرفًا.\n\n' +
          'افتح سؤالك للغريب بعبارة Excuse me، وأعد الأرقام التي تسمعها للتأكد. تمرين: مثّل وصولك إلى فندق، ' +
          'واسأل عن موعد الإفطار ووقت المغادرة.',
      },
    ],
  },
  {
    slug: 'business-english-writing',
    category: 'languages',
    teacher: 'demo.languages',
    titleAr: 'الإنجليزية لمراسلات العمل',
    title: 'English for Business Email',
    descriptionAr:
      'اكتب رسائل عمل إنجليزية واضحة ومهذبة. تتعلم بناء الرسالة وصياغة الطلب والمتابعة والاعتذار، وتتجنب أخطاء ' +
      'الترجمة الحرفية.',
    description:
      'Write clear, courteous business email in English. Learn to structure a message, make requests, follow up ' +
      'and apologise, and avoid literal translation.',
    level: 'intermediate',
    price: 169,
    originalPrice: null,
    objectives: ['بناء رسالة واضحة الموضوع والغرض', 'صياغة الطلب والمتابعة والاعتذار', 'تصحيح أخطاء الترجمة الحرفية'],
    requirements: ['مستوى متوسط في قراءة الإنجليزية'],
    targetAudience: 'الموظفون الذين يراسلون عملاء وزملاء بالإنجليزية.',
    lessons: [
      {
        titleAr: 'بناء الرسالة',
        title: 'Structuring an Email',
        description: 'تضع غرضك حيث يراه القارئ أولًا.',
        content:
          'اكتب في سطر الموضوع ما تريده تحديدًا، مثل Budget approval needed by Monday. وبعد تحية قصيرة اذكر غرضك ' +
          'في الجملة الأولى، فالمقدمات الطويلة غير معتادة في مراسلات العمل الإنجليزية.\n\n' +
          'خصص لكل فكرة فقرة، واختم بعبارة Kind regards ثم اسمك. تمرين: اكتب رسالة من خمس جمل تطلب فيها ' +
          'اجتماعًا، واقترح له موعدين.',
      },
      {
        titleAr: 'الطلب والمتابعة',
        title: 'Requests and Follow-Ups',
        description: 'تطلب بأدب وتحدد الموعد.',
        content:
          'صيغة السؤال ألطف من الأمر، فاكتب Could you send the report by Tuesday بدل الطلب المباشر. وتعني by أن ' +
          'الموعد حد أقصى للإنجاز، أما until فتدل على استمرار الفعل إلى ذلك الوقت.\n\n' +
          'عند المتابعة ابدأ بعبارة I am following up on وأعد ذكر المطلوب دون لوم. تمرين: ذكّر موردًا بعرض سعر ' +
          'تأخر، وحدد له موعدًا جديدًا.',
      },
      {
        titleAr: 'الاعتذار والرفض',
        title: 'Apologising and Declining',
        description: 'تنقل الخبر غير السار وتحفظ العلاقة.',
        content:
          'الاعتذار المهني يسمّي الخطأ ويذكر علاجه، فابدأ بعبارة I apologise for the delay ثم حدد موعد التسليم ' +
          'الجديد. وعند الرفض اشكر صاحب الطلب، وقل بوضوح إنك لا تستطيع، واقترح بديلًا إن وُجد.\n\n' +
          'لا تكتب We will try وأنت تقصد الرفض، فسيفهمها القارئ وعدًا بالمحاولة. تمرين: ارفض طلب خصم في أربع ' +
          'جمل، واعرض تقسيط المبلغ.',
      },
      {
        titleAr: 'أخطاء الترجمة الحرفية',
        title: 'Literal Translation Mistakes',
        description: 'تراجع رسالتك من أخطاء شائعة.',
        content:
          'الكلمات information وadvice وfeedback لا تُجمع في الإنجليزية المعتادة، وإن جُمعت مقابلاتها العربية. ' +
          'والفعل discuss لا تتبعه about، وبعد look forward to يأتي اسم أو فعل منتهٍ باللاحقة ing.\n\n' +
          'تطول الجملة العربية بالعطف، أما في الإنجليزية فالأوضح أن تقسمها. تمرين: راجع رسالة كتبتها من قبل، ' +
          'وقسّم كل جملة تزيد على خمس وعشرين كلمة.',
      },
    ],
  },
  {
    slug: 'arabic-writing-essentials',
    category: 'languages',
    teacher: 'demo.languages',
    titleAr: 'الإملاء والترقيم دون أخطاء',
    title: 'Arabic Spelling and Punctuation',
    descriptionAr:
      'تخلّص من أكثر الأخطاء شيوعًا في الكتابة العربية. تتعلم قواعد الهمزة والتاء المربوطة وعلامات الترقيم، ' +
      'بأمثلة من كتابتك اليومية.',
    description:
      'Get rid of the most common mistakes in written Arabic. Learn the rules for hamza, ta marbuta and ' +
      'punctuation through everyday examples.',
    level: 'beginner',
    price: 0,
    originalPrice: null,
    objectives: [
      'كتابة الهمزة في أول الكلمة ووسطها',
      'التفريق بين التاء المربوطة والهاء',
      'وضع علامات الترقيم في مواضعها',
    ],
    requirements: ['القدرة على القراءة والكتابة بالعربية'],
    targetAudience: 'كل من يكتب بالعربية في دراسته أو عمله.',
    lessons: [
      {
        titleAr: 'همزتا الوصل والقطع',
        title: 'Hamzat al-Wasl and al-Qat',
        description: 'تعرف متى تُرسم الهمزة في أول الكلمة.',
        content:
          'همزة القطع تُنطق دائمًا وتُرسم، كما في «أحمد» و«إدارة». وهمزة الوصل تسقط في درج الكلام وتُكتب ألفًا ' +
          'مجردة، كما في «اسم»، وفي ماضي الخماسي والسداسي وأمرهما ومصدرهما، مثل «اجتماع» و«استخدام».\n\n' +
          'ضع واوًا قبل الكلمة وانطقها، فإن سقطت الهمزة فهي وصل. تمرين: صحّح ما يلزم من هذه الكلمات: إستقبال، ' +
          'ارسال، إختبار، انتظار.',
      },
      {
        titleAr: 'الهمزة المتوسطة',
        title: 'The Medial Hamza',
        description: 'تختار صورة الهمزة بقاعدة أقوى الحركتين.',
        content:
          'انظر إلى حركة الهمزة وحركة ما قبلها، واكتبها على ما يناسب أقواهما. الكسرة أقوى الحركات وتناسبها ' +
          'النبرة، كما في «سُئِل»، ثم الضمة وتناسبها الواو، كما في «سُؤال»، ثم الفتحة وتناسبها الألف، كما في ' +
          '«سَأَل».\n\n' +
          'وتُكتب المفتوحة بعد الألف على السطر، مثل «قراءة». تمرين: علّل رسم الهمزة في: فئة، مؤتمر، مسألة، ' +
          'كفاءة.',
      },
      {
        titleAr: 'التاء المربوطة والهاء',
        title: 'Ta Marbuta and Ha',
        description: 'تميّز بين نهايات تتشابه عند الوقف.',
        content:
          'التاء المربوطة تُنطق هاءً عند الوقف وتاءً عند الوصل، مثل «مدرسة». والهاء تبقى هاءً في الحالين، مثل ' +
          '«مياه»، والتاء المفتوحة تبقى تاءً في الحالين، مثل «بيت». وقد يغيّر الخلط المعنى، كما في «كتابة» ' +
          'و«كتابه».\n\n' +
          'إذا شككت فنوّن الكلمة أو أضفها إلى ما بعدها. تمرين: صحّح ما يلزم من: إداره، انتباة، توجيه، جامعه.',
      },
      {
        titleAr: 'علامات الترقيم',
        title: 'Punctuation',
        description: 'تقسم كلامك بما يوضح معناه.',
        content:
          'تفصل الفاصلة بين الجمل المتصلة المعنى، وتأتي الفاصلة المنقوطة بين جملتين إحداهما سبب للأخرى. وتسبق ' +
          'النقطتان القول أو التفصيل، وتختم النقطة المعنى التام، فلا تترك فقرة كاملة بلا نقطة.\n\n' +
          'تلتصق العلامة بما قبلها وتليها مسافة، وتلتصق واو العطف بما بعدها. تمرين: رقّم هذه العبارة: قال المدرس ' +
          'راجعوا الدرس فالاختبار غدًا هل من سؤال.',
      },
    ],
  },
  {
    slug: 'spanish-for-travel',
    category: 'languages',
    teacher: 'demo.languages',
    titleAr: 'الإسبانية للسفر',
    title: 'Spanish for Travel',
    descriptionAr:
      'استعد لرحلتك بعبارات إسبانية تحتاج إليها من أول يوم. تتعلم النطق والتحية، ثم الطلب في المطعم والسؤال عن ' +
      'الطريق.',
    description:
      'Prepare for your trip with Spanish you will need from day one. Learn pronunciation and greetings, then how ' +
      'to order food and ask for directions.',
    level: 'beginner',
    price: 49,
    originalPrice: null,
    objectives: ['نطق الكلمات الإسبانية نطقًا مفهومًا', 'التحية والتعريف بالنفس', 'طلب الطعام والسؤال عن الأماكن'],
    requirements: ['لا تلزم معرفة سابقة بالإسبانية'],
    targetAudience: 'المسافرون إلى إسبانيا وأمريكا اللاتينية.',
    lessons: [
      {
        titleAr: 'الحروف والنطق',
        title: 'Letters and Sounds',
        description: 'تقرأ الكلمة الإسبانية من رسمها.',
        content:
          'في الإسبانية خمسة أصوات للعلة لا تكاد تتغير، ولذلك تسهل قراءتها. الحرف h صامت، فتُنطق hola «أولا»، ' +
          'والحرف j قريب من الخاء، والحرف ñ يشبه نونًا تتبعها ياء سريعة.\n\n' +
          'تدل العلامة فوق حرف العلة على المقطع المنبور، كما في café. تمرين: اقرأ بصوت مسموع الكلمات hotel ' +
          'وjardín وEspaña، وحدد الحرف الذي لا يُنطق.',
      },
      {
        titleAr: 'التحية والتعارف',
        title: 'Greetings and Introductions',
        description: 'تبدأ حديثًا قصيرًا بلطف.',
        content:
          'قل buenos días في الصباح، وbuenas tardes بعد الظهر، وbuenas noches في الليل. وللتعريف بنفسك قل me ' +
          'llamo ثم اسمك، ولذكر بلدك قل soy de ثم اسمه، واختم بعبارة mucho gusto، أي تشرفنا.\n\n' +
          'ستحتاج كثيرًا إلى por favor عند الطلب، وإلى gracias للشكر. تمرين: حيِّ موظف الفندق عصرًا، وعرّفه ' +
          'باسمك وبلدك، ثم اشكره.',
      },
      {
        titleAr: 'في المطعم',
        title: 'At a Restaurant',
        description: 'تطلب طعامك وتسأل عن مكوناته.',
        content:
          'ابدأ طلبك بكلمة quisiera، أي أودّ، ثم سمِّ ما تريد: agua للماء، وpollo للدجاج، وpescado للسمك، وarroz ' +
          'للأرز. وتعني con «مع»، وتعني sin «دون»، فتقول sin cerdo لتستبعد لحم الخنزير.\n\n' +
          'عند الانتهاء اطلب الفاتورة بعبارة la cuenta, por favor. تمرين: اطلب سمكًا مع الأرز، وقهوة دون سكر، ' +
          'علمًا بأن السكر azúcar.',
      },
      {
        titleAr: 'السؤال عن الطريق',
        title: 'Asking for Directions',
        description: 'تسأل عن مكان وتفهم الجواب.',
        content:
          'استوقف المارّ بكلمة perdón، ثم قل dónde está واذكر المكان، مثل la estación للمحطة. وأنصت في الجواب ' +
          'إلى ثلاث عبارات: a la derecha لليمين، وa la izquierda لليسار، وtodo recto للسير إلى الأمام.\n\n' +
          'إذا أسرع محدثك فقل más despacio ليتمهل. تمرين: ارسم طريقًا من فندقك إلى المحطة، وصفه بالعبارات ' +
          'الثلاث.',
      },
    ],
  },
];
