import { soundDistance } from './sounds';

const pairs = (list: string): string[][] =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(':'));

// Both lists are model-labelled.
it.each(
  pairs(`
    Canva:كانفا Canva:كنفا Python:بايثون Python:بيثون Python:بايثن Excel:إكسل Excel:اكسيل Photoshop:فوتوشوب
    Photoshop:فوتشوب JavaScript:جافاسكربت TypeScript:تايبسكريبت Linux:لينكس Linux:لينوكس Word:وورد Access:أكسس
    Microsoft:مايكروسوفت Office:أوفيس Adobe:أدوبي InDesign:انديزاين Sketch:سكتش SketchUp:سكتشاب Blender:بلندر
    Lumion:لوميون Slack:سلاك Zoom:زوم Trello:تريلو Twitter:تويتر WhatsApp:واتساب TikTok:تيكتوك Pinterest:بنترست
    Firebase:فايربيس MongoDB:مونجوديبي Pandas:بانداس TensorFlow:تنسرفلو PyTorch:بايتورش Jupyter:جوبيتر Dart:دارت
    Azure:أزور Unreal:أنريل Midjourney:ميدجورني Gemini:جيميني Claude:كلود Copilot:كوبايلوت Odoo:أودو SAP:ساب SEO:سيو
    Salesforce:سيلزفورس QuickBooks:كويكبوكس Primavera:بريمافيرا Scrum:سكرم Agile:أجايل Bitcoin:بيتكوين Forex:فوركس
    iPhone:آيفون Apple:أبل Mac:ماك Vue:فيو Next:نكست Spring:سبرينج Tailwind:تيلويند Selenium:سيلينيوم Jira:جيرا
    Filmora:فيلمورا DaVinci:دافنشي Audition:أوديشن Motion:موشن Graphics:جرافيك Marketing:ماركتنج Design:ديزاين
    Cloud:كلاود Cyber:سايبر Podcast:بودكاست Raspberry:راسبيري Elementor:المنتور Wix:ويكس
    WooCommerce:ووكومرس Upwork:أبورك Freelance:فريلانس Duolingo:دولينجو Goethe:جوته Roblox:روبلوكس Sheets:شيتس
    HTML:اتشتيامال C++:سيبلسبلس LinkedIn:لينكدإن Django:جانغو Pokémon:بوكيمون`),
)('%s is written %s', (latin, arabic) => {
  expect(soundDistance(arabic, latin)).not.toBeNull();
  expect(soundDistance(latin, arabic)).toBe(soundDistance(arabic, latin));
});

it.each(
  pairs(`
    dress:درس resume:رسم cipher:سفر logo:لغة fun:فن Canvas:كانفا Java:جيف market:مركز Figma:فحم React:ركض
    filter:فلاتر Python:بطن Excel:كسل hand:هند graph:غريبة gsm:جسم`),
)('%s is not %s', (latin, arabic) => expect(soundDistance(arabic, latin)).toBeNull());
