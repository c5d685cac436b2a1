import { ForwardMigration } from '../platform/database/forward-migration';
/** Text for the owner to edit. It describes how the product behaves, and is no legal advice. */
export class StarterPagesAndServices1798190717687 extends ForwardMigration {
  readonly sql = `
    INSERT INTO service_types (slug, base_price, name, name_ar, description, description_ar) VALUES
      ('assignments', 5000, 'Assignment help', 'المساعدة في الواجبات',
       'A specialist explains what is asked, checks your solution and shows you where it went wrong.',
       'يشرح لك مختص المطلوب، ويراجع حلّك، ويدلّك على مواضع الخطأ.'),
      ('research', 20000, 'Research papers', 'الأوراق البحثية',
       'Guidance on the question, the method and the references, and a language review.',
       'إرشاد في سؤال البحث ومنهجه وتوثيقه، مع مراجعة لغوية.'),
      ('presentations', 10000, 'Presentations', 'العروض التقديمية',
       'Your material arranged and designed as clear slides, in Arabic or English.',
       'ترتيب مادتك وتصميمها في شرائح واضحة، بالعربية أو الإنجليزية.'),
      ('literature', 15000, 'Literature review', 'مراجعة الأدبيات',
       'Earlier studies of your subject, gathered, sorted and cited.',
       'جمع الدراسات السابقة في موضوعك وتصنيفها وتوثيقها.');

    INSERT INTO content_items (slug, type, status, updated_at, title_ar, title, content_ar, content) VALUES
      ('terms', 'policy', 'published', now(), 'الشروط والأحكام', 'Terms of use',
'تنظّم هذه الشروط استعمالك للموقع، وإنشاؤك حساباً يعني موافقتك عليها.

## حسابك
الحساب شخصي. اكتب بيانات صحيحة، واحفظ كلمة مرورك، ولا تشاركها مع أحد.

## الدورات
- تدفع ثمن الدورة مرة واحدة، وتبقى متاحة لك وإن توقف بيعها.
- التجربة المجانية ثلاثة أيام، مرة واحدة لكل دورة، ولا تحتاج إلى بطاقة.
- المحتوى ملك أصحابه، فلا يجوز نسخه أو تسجيله أو إعادة نشره.

## المدرسون
يتحمل المدرس مسؤولية ما ينشره، ويضمن أن له حق نشره. تراجع الإدارة كل دورة قبل عرضها أول مرة.

## ما تكتبه
تظهر التقييمات والأسئلة مع اسمك. لنا أن نحذف المسيء منها، وأن نوقف الحساب الذي يخالف هذه الشروط.

انظر أيضاً [سياسة الخصوصية](/privacy) و[سياسة الاسترداد](/refund).',
'These terms govern your use of the site. By creating an account you accept them.

## Your account
An account is personal. Give true details, keep your password safe, and share it with nobody.

## Courses
- You pay for a course once, and keep it even if it stops being sold.
- The free trial lasts three days, once for each course, and needs no card.
- Content belongs to its makers. You may not copy, record or republish it.

## Teachers
Teachers answer for what they publish and must have the right to publish it. We review each course before it is first listed.

## What you write
Reviews and questions appear with your name. We may remove abusive ones, and suspend an account that breaks these terms.

See also the [privacy policy](/privacy) and the [refund policy](/refund).'),

      ('privacy', 'policy', 'published', now(), 'سياسة الخصوصية', 'Privacy policy',
'نجمع من بياناتك ما تحتاج إليه الخدمة، ولا نبيعها لأحد.

## ما نجمعه
- اسمك وبريدك، وصورتك إن رفعتها، ورقم جوالك عند الدفع.
- مشترياتك وتقدّمك في الدروس وما تكتبه في الموقع.
- نوع متصفحك وعنوان شبكتك، لتعرف من أين دُخل إلى حسابك.

لا نحتفظ برقم بطاقتك ولا برمز أمانها. نستعمل ملفات الارتباط لإبقائك مسجلاً ولتذكّر لغتك ومظهر الموقع.

## من يراها
يرى المدرس أسماء طلابه وبريدهم وتقدّمهم. ويرى الزوار اسمك وصورتك مع تقييماتك.

## حقوقك
من [الإعدادات](/settings) تصحح بياناتك، وتنزّل نسخة منها، وتوقف الرسائل، وتحذف حسابك. بعد الحذف تبقى سجلات الدفع التي تلزم للمحاسبة.',
'We collect what the service needs, and sell it to nobody.

## What we collect
- Your name and e-mail address, your picture if you upload one, and your mobile number when you pay.
- Your purchases, your progress and what you write on the site.
- Your browser and network address, so that you can see where your account is signed in.

We keep neither your card number nor its security code. Cookies keep you signed in and remember your language and appearance.

## Who sees it
Teachers see their own students’ names, addresses and progress. Visitors see your name and picture beside your reviews.

## Your rights
In [settings](/settings) you can correct your details, download a copy, stop mail and delete your account. Payment records that accounting needs are kept.'),

      ('refund', 'policy', 'published', now(), 'سياسة الاسترداد', 'Refund policy',
'جرّب الدورة قبل أن تدفع. وإن اشتريتها ولم تجدها كما وُصفت، فلك أن تطلب استرداد ثمنها خلال سبعة أيام من الشراء.

## كيف تطلبه
تواصل مع [الدعم](/support)، واذكر رقم العملية وسبب الطلب.

## بعد الموافقة
- يعود المبلغ إلى البطاقة التي دفعت بها، في المدة التي يحددها بنكك.
- ينتهي وصولك إلى الدورة إذا استُرد ثمنها كاملاً.',
'Try a course before you pay. If you buy it and it is not as described, you may ask for your money back within seven days.

## How to ask
Contact [support](/support) with the transaction number and your reason.

## Once it is approved
- The money returns to the card that you paid with, in the time that your bank takes.
- A full refund ends your access to the course.'),

      ('academic-integrity', 'policy', 'published', now(), 'سياسة النزاهة الأكاديمية', 'Academic integrity policy',
'خدماتنا تعينك على أن تتعلم وتنجز عملك بنفسك.

## ما نقدمه
الشرح والإرشاد، والمراجعة والتدقيق، والتنسيق والتصميم، والمساعدة في الوصول إلى المصادر.

## ما نرفضه
- أداء اختبار أو عمل مقيَّم نيابة عنك.
- اختلاق بيانات أو نتائج أو مراجع.
- نسبة عمل غيرك إليك.

عليك أن تتأكد من أن جهتك التعليمية تسمح بما تطلبه.',
'Our services help you to learn, and to do your own work.

## What we offer
Explanation and guidance, review and proofreading, layout and design, and help in finding sources.

## What we refuse
- Sitting a test or doing assessed work in your place.
- Making up data, results or references.
- Passing off another’s work as yours.

It is for you to check that your institution allows what you ask for.'),

      ('support', 'page', 'published', now(), 'الدعم والمساعدة', 'Help and support',
'هنا أجوبة الأسئلة المتكررة.

## كيف تعمل التجربة المجانية؟
يُفتح الدرس الأول فور البدء، ثم درس كل 24 ساعة، وتنتهي التجربة بعد 72 ساعة. يبقى تقدّمك محفوظاً إن اشتريت الدورة.

## نسيت كلمة المرور
اطلب [رابط إعادة التعيين](/forgot-password)، وتفقّد مجلد الرسائل غير المرغوب فيها إن تأخر.

## دفعت ولم تُفتح الدورة
لا تدفع مرة أخرى. نتحقق من العمليات المعلقة كل دقيقة، وتُفتح الدورة حين يؤكد البنك الدفع.

## كيف أدرّس معكم؟
أرسل [طلب الانضمام](/teacher-application).',
'Answers to common questions.

## How does the free trial work?
The first lesson opens at once, then one every 24 hours, and the trial ends after 72 hours. Your progress stays if you buy the course.

## I forgot my password
Ask for a [reset link](/forgot-password), and look in your spam folder if it is late.

## I paid and the course did not open
Do not pay again. We check pending payments every minute, and the course opens when the bank confirms.

## How can I teach here?
Send an [application](/teacher-application).');
  `;
}
