// Every screen, as its name, its address, and the buttons that open its dialogs and menus, in Arabic and English.
// A screen's tabs are found by themselves.

const ACCOUNT_MENU = ['قائمة الحساب', 'Account menu'];
const NEW_COUPON = ['رمز جديد', 'New coupon'];
const ENTER_ROOM = ['ادخل القاعة', 'Enter the room'];

const visitor = (scene) => [
  ['landing', '/', ['القائمة', 'Menu']],
  ['catalogue', '/courses'],
  ['course', `/course/${scene.course}`, ['معاينة مجانية', 'Free preview']],
  ['teacher', `/teachers/${scene.teacher}`],
  ['certificate-check', '/certificates'],
  ['certificate', `/certificates/${scene.certificate}`],
  ['services', '/services', ['اطلب الخدمة', 'Order']],
  ...['about', 'terms', 'privacy', 'refund', 'academic-integrity', 'support'].map((page) => [page, `/${page}`]),
  ['own-page', scene.page],
  ['application', '/teacher-application'],
  ['not-found', '/nowhere'],
  ['sign-in', '/auth'],
  ['forgot-password', '/forgot-password'],
  ['reset-password', '/reset-password?token=unused'],
  ['unsubscribe', '/unsubscribe?token=unused'],
  ['verify-email', '/verify-email?token=unused'],
];

/** A new heading shows that a page has opened, so two screens with one heading never stand together. */
const student = (scene) => [
  ['home', '/home', ACCOUNT_MENU, ['حدد أهدافك', 'Set your goals']],
  ['dashboard', '/student/dashboard'],
  ['courses', '/student/courses'],
  ['owned-course', `/course/${scene.course}`, ['قيّم الدورة', 'Review the course'], ['إبلاغ', 'Report']],
  ['trial-offer', `/course/${scene.forSale}/trial`],
  ['checkout', `/course/${scene.forSale}/payment`],
  ['trial', `/course/${scene.onTrial}/trial`],
  ['payment-pending', `/course/${scene.atBank}/payment`],
  ['classroom', `/course/${scene.course}/content?lesson=${scene.lesson}`, ['إعدادات التشغيل', 'Playback settings']],
  ['quiz', `/quiz-attempts/${scene.open}`, ['سلّم', 'Submit']],
  ['quiz-preview', `/quiz/${scene.quiz}/preview`],
  ['classroom-quiz', `/course/${scene.course}/content?item=quiz-${scene.quiz}`],
  ['quiz-result', `/quiz-attempts/${scene.submitted}`],
  ['classroom-live', `/course/${scene.course}/content?item=live-${scene.live}`],
  ['skill-report', `/course/${scene.course}/practice`],
  ['exam', `/quiz-attempts/${scene.exam}`, ['أنهِ القسم', 'End section']],
  ['skill-levels', `/course/${scene.aptitude}/practice`],
  ['drill', `/course/${scene.aptitude}/practice?round=${scene.round}`],
  ['live-class', `/live-tutorial/${scene.live}`],
  ['messages', '/messages'],
  ['certificate-left', `/course/${scene.course}/content?certificate=left`],
  ['notebook', '/notebook'],
  ['certificates', '/student/certificates'],
  ['assignments', '/assignments'],
  ['assignment', `/assignments/${scene.assignment}`],
  ['wishlist', '/wishlist'],
  ['orders', '/orders'],
  ['invoice', `/orders/${scene.order}/invoice`],
  ['request', `/services/requests/${scene.request}`],
  ['request-payment', `/services/requests/${scene.request}/payment`],
  ['profile', '/profile'],
  ['notifications', '/notifications'],
  ['settings', '/settings', ['احذف حسابي', 'Delete my account']],
  ['bank-check', scene.challenge],
  ['second-factor', '/second-factor', ['فعّل التحقق بخطوتين', 'Switch it on']],
];

const teacher = (scene) => [
  ['dashboard', '/teacher/dashboard', ['فتح القائمة', 'Open the menu']],
  ['courses', '/teacher/courses'],
  ['course-create', '/teacher/courses/create'],
  ['course', `/teacher/courses/${scene.course}`],
  ['course-edit', `/teacher/courses/${scene.course}/edit`],
  ['curriculum', `/teacher/courses/${scene.course}/lessons`, ['أضف قسماً', 'Add a section']],
  ['course-lesson-create', `/teacher/courses/${scene.course}/lessons/create`],
  ['course-preview', `/teacher/courses/${scene.course}/preview`],
  ['course-staff', `/teacher/courses/${scene.course}/staff`, ['أضف عضواً', 'Add a member']],
  ['course-price', `/teacher/courses/${scene.course}/price`],
  ['course-certificate', `/teacher/courses/${scene.course}/certificate`],
  ['course-publishing', `/teacher/courses/${scene.course}/publishing`, ['نسخ الدورة', 'Duplicate the course']],
  ['course-completion', `/teacher/courses/${scene.course}/completion`, ['عدّل الشروط', 'Change the conditions']],
  ['course-students', `/teacher/courses/${scene.course}/students`],
  ['course-gradebook', `/teacher/courses/${scene.course}/gradebook`],
  ['course-intakes', `/teacher/courses/${scene.course}/intakes`],
  ['lessons', '/teacher/lessons'],
  ['lesson-create', '/teacher/lessons/create'],
  ['lesson-edit', `/teacher/lessons/${scene.lesson}/edit`],
  ['uploads', '/teacher/uploads'],
  ['quizzes', '/teacher/quizzes'],
  ['quiz-create', '/teacher/quizzes/create', ['أضف سؤالاً', 'Add a question'], ['استورد من ملف', 'Import from a file']],
  ['bank', '/teacher/bank', ['سؤال جديد', 'New question']],
  ['quiz-preview', `/quiz/${scene.quiz}/preview`],
  ['quiz-results', `/teacher/quizzes/${scene.quiz}/results`],
  ['quiz-attempt', `/teacher/quiz-attempts/${scene.submitted}`],
  ['skills', '/teacher/skills'],
  ['assignment-create', `/teacher/courses/${scene.course}/assignments/create`],
  ['assignment-edit', `/teacher/assignments/${scene.assignment}/edit`],
  ['marking', '/teacher/marking'],
  ['submission', `/teacher/submissions/${scene.submission}`],
  ['live-classes', '/teacher/live-sessions'],
  ['live-create', '/teacher/live-sessions/create'],
  ['live-class', `/live-tutorial/${scene.live}`, ENTER_ROOM],
  ['live-recording', `/teacher/live-sessions/${scene.live}/recording`],
  ['live-attendance', `/teacher/live-sessions/${scene.live}/attendance`],
  ['messages', '/teacher/messages', ['رسالة جديدة', 'New message']],
  ['questions', '/teacher/questions'],
  ['requests', '/teacher/requests'],
  ['request', `/teacher/requests/${scene.request}`],
  ['earnings', '/teacher/earnings'],
  ['analytics', '/teacher/analytics'],
  ['students', '/teacher/students'],
  ['reviews', '/teacher/reviews'],
  ['payouts', '/teacher/payouts', ['غيّر الحساب', 'Change it']],
  ['coupons', '/teacher/coupons', NEW_COUPON],
  ['settings', '/settings'],
];

const admin = (scene) => [
  ['dashboard', '/admin'],
  ['users', '/admin/users', ['إضافة مستخدم', 'Add a user']],
  ['users-import', '/admin/users/import'],
  ['user', `/admin/users/${scene.student}`],
  ['teachers', '/admin/teachers', ['راجع الطلب', 'Review']],
  ['courses', '/admin/courses', ['إضافة دورة', 'Add a course']],
  ['course', `/admin/courses/${scene.inReview}`, ['اطلب تعديلات', 'Request changes']],
  ['course-curriculum', `/teacher/courses/${scene.course}/lessons`],
  ['pricing', '/admin/pricing', ['تعديل السعر', 'Edit the price']],
  ['categories', '/admin/categories'],
  ['featured', '/admin/featured', ['اختر دورة', 'Choose a course']],
  ['certificate-design', '/admin/certificates'],
  ['nelc', '/admin/nelc'],
  ['reports', '/admin/reports'],
  ['audit', '/admin/audit'],
  ['system', '/admin/system'],
  ['orders', '/admin/orders'],
  ['order', `/admin/orders/${scene.order}`, ['استرداد', 'Refund']],
  ['coupons', '/admin/coupons'],
  ['payouts', '/admin/payouts'],
  ['books', '/admin/books'],
  ['zatca', '/admin/zatca'],
  ['settings', '/admin/settings'],
  ['requests', '/admin/requests', ['الرد على الطلب', 'Answer']],
  ['service-types', '/admin/requests/types'],
  ['request', `/admin/requests/${scene.request}`],
  ['content', '/admin/content', ['إضافة محتوى', 'Add content']],
  ['moderation', '/admin/moderation'],
  ['mail', '/admin/mail'],
];

const staffEntrance = () => [['sign-in', '/auth']];

/** For each app, who opens which screens. A `visitor` is not signed in. */
export const SCREENS = {
  storefront: { visitor, student },
  teacher: { visitor: staffEntrance, teacher },
  admin: { visitor: staffEntrance, admin },
};

/** The staff apps' `/` only redirects, and the rest are the screens that the storefront's list opens. */
const SHARED = '/ * /forgot-password /reset-password /unsubscribe /verify-email /second-factor /notifications'.split(
  ' ',
);

/** The routes that need no entry, because they show or lead to a screen that has one. */
export const REPEATS = {
  storefront: ['/course-payment/:id', ...['', '/trial', '/payment', '/content'].map((rest) => `/courses/:id${rest}`)],
  teacher: [...SHARED, '/teacher/courses/:id/quizzes'],
  admin: [...SHARED, '/settings'],
};

/** The console mounts the portal's teaching pages, which the portal's list opens. */
export const isBorrowed = (app, route) => app === 'admin' && /^\/(teacher|quiz|live-tutorial)\//.test(route);
