import fc from 'fast-check';
import { isSameAnswer } from './short-answers';

/** Each line is a group of texts, parted by ` ¦ `. */
const pairsIn = (lines) =>
  lines.flatMap((line) => {
    const texts = line.split(' ¦ ');
    return texts.flatMap((key) => texts.filter((answer) => answer !== key).map((answer) => [key, answer]));
  });

it('takes the same number, however it is typed', () => {
  const pairs = pairsIn([
    '0.5 ¦ .5 ¦ 0.50 ¦ ٠,٥ ¦ ٠٫٥ ¦ ٠،٥ ¦ ٫٥ ¦ 0,500 ¦ 0.5. ¦ ۰.۵ ¦ ،٥ ¦ 0.5 . ¦ ٠٫٥،',
    '-0.5 ¦ -.5 ¦ −0.50 ¦ –0,5 ¦ - 0.5 ¦ ـ٠٫٥',
    '5 ¦ 5.0 ¦ 5.00 ¦ ٥. ¦ 5\ufe0f',
    '100 ¦ 100.0',
    '0 ¦ 0.0 ¦ .0',
    '1000 ¦ 1,000 ¦ ١٬٠٠٠ ¦ 1 000 ¦ 1,000.00',
    '1250000.5 ¦ 1,250,000.50',
    '50% ¦ ٥٠٪ ¦ 50 % ¦ %50 ¦ ٪٥٠ ¦ 50.0% ¦ 50%.',
    '2.5 سم ¦ ٢,٥سم ¦ 2.50 سم.',
    'س = 0.5 ¦ س=.5 ¦ س= ٠,٥',
    'x = -2 ¦ X=−2 ¦ x =-2.0',
    '2x + 1 ¦ 2x+1 ¦ 2 x + 1 ¦ 2x +1 ¦ 2x+ 1',
    'س > 5 ¦ س >5 ¦ س> ٥',
    '5 × س ¦ 5*س',
    'س - ص ¦ س ـ ص ¦ س- ص',
    'SAR 1,000 ¦ SAR 1000',
    '3×10^8 ¦ 3 * 10⁸ ¦ ٣ × ١٠^٨',
    '2^(n+1) ¦ 2ⁿ⁺¹',
    '1 1/2 ¦ 1½',
    '1/2 ¦ ½ ¦ 1 / 2',
    '30° ¦ 30º ¦ ٣٠ °',
    '(1, 2) ¦ (1,2) ¦ ( ١، ٢ ) ¦ (1.0,2)',
    '2, 3, 5 ¦ 2,3,5 ¦ ٢، ٣، ٥',
    '1914-1918 ¦ 1914–1918 ¦ 1914 - 1918',
    '1445 هـ ¦ ١٤٤٥هـ',
  ]);

  expect(pairs.filter(([key, answer]) => !isSameAnswer(key, answer))).toEqual([]);
});

it('takes the same words, however they are typed', () => {
  const pairs = pairsIn([
    'الرياض ¦ الرياض. ¦ الرياض . ¦ الرياض! ¦ الرياض، ¦ الرياض… ¦ «الرياض» ¦ «الرياض». ¦ الري\u00adاض',
    'كيف حالك؟ ¦ كيف حالك ¦ كيف حالك?',
    'عبد الله ¦ عبدالله ¦ عَبْدُ اللَّهِ',
    'الملك عبد العزيز ¦ الملك عبدالعزيز.',
    'أبو بكر ¦ ابوبكر',
    'عبد ربه ¦ عبدربه',
    'نور الدين ¦ نورالدين',
    'مكة والمدينة ¦ مكة و المدينة',
    'مكة، جدة ¦ مكة ،جدة ¦ مكة,جدة',
    'مسؤول ¦ مسئول ¦ مَسْئُول',
    'المسؤول الأول ¦ المسئول الاول',
    'شؤون ¦ شئون',
    'رؤوس ¦ رءوس',
    'يقرؤون ¦ يقرءون ¦ يقرأون',
    'هيئة ¦ هيأة',
    'داود ¦ داوود',
    'عبد الرحمن ¦ عبدالرحمان',
    'د. أحمد ¦ د.أحمد',
    'مئة ¦ مائة ¦ مائه',
    'خمسمئة ¦ خمسمائه',
    'مئتان ¦ مائتان',
    'ثلاثمئة ¦ ثلاثمائة ¦ ثلاث مائة ¦ ثلاث مئه',
    "don't ¦ don’t ¦ Don‘t. ¦ don`t ¦ don´t",
    'print("a") ¦ print(“a”)',
    'i-- ¦ i—',
    'C++ ¦ c++.',
    'How are you? ¦ how are you',
  ]);

  expect(pairs.filter(([key, answer]) => !isSameAnswer(key, answer))).toEqual([]);
  expect(isSameAnswer('Paris', 'paris!')).toBe(true);
});

it('lets no sign, point, space or letter that changes the meaning pass', () => {
  const pairs = pairsIn([
    '2 ¦ -2 ¦ +2 ¦ 2- ¦ .2 ¦ 20 ¦ 02 ¦ 2% ¦ 2! ¦ 2° ¦ $2 ¦ "2" ¦ (2) ¦ 2?',
    '2 ¦ ـ2',
    '53 ¦ 5ـ3',
    '0.5 ¦ 5 ¦ 05 ¦ 0.05 ¦ -0.5 ¦ 0.5% ¦ 1/2 ¦ 0 5 ¦ 0, 5 ¦ ..5',
    '1,000 ¦ 1.000 ¦ 100 ¦ 10,000',
    '1,500 ¦ 1.5 ¦ 15',
    '12 ¦ 1.2 ¦ 1 2 ¦ 1/2 ¦ 1-2 ¦ 1:2 ¦ 1^2 ¦ 1*2 ¦ 1, 2',
    '100 200 ¦ 100200',
    '(1,2) ¦ (1.2) ¦ [1,2] ¦ (12) ¦ (1,20)',
    '[1,200] ¦ [1200]',
    '1,2,30 ¦ 1,2,3 ¦ 1.2.3',
    '0.333... ¦ 0.333',
    '192.168.1.10 ¦ 192.168.1.1',
    'Python 3.10 ¦ Python 3.1',
    'v1.10 ¦ v1.1',
    'الإصدار 3.10 ¦ الإصدار 3.1',
    '2،10 ¦ 2،1',
    '1 -2 ¦ 1-2',
    'س ـ ص ¦ س ص',
    '%5d ¦ 5%d',
    'int ¦ int?',
    'cp a1 . ¦ cp a1',
    'ما أجمل السماء! ¦ ما أجمل السماء؟',
    'دمائه ¦ دمية',
    'علمائه ¦ علمية',
    '10:30 ¦ 10:3',
    '1½ ¦ 11/2',
    '10² ¦ 102',
    '2ⁿ⁺¹ ¦ 2^n+1',
    'x < 5 ¦ x > 5 ¦ x <= 5 ¦ x = 5 ¦ x == 5 ¦ x != 5 ¦ x < = 5',
    'x % 2 ¦ x 2%',
    "n ¦ n! ¦ n? ¦ n' ¦ -n",
    'ن ¦ ن!',
    'C ¦ C++ ¦ C# ¦ .C',
    'i++ ¦ i++; ¦ ++i ¦ i+ +',
    'a*b ¦ a×b',
    'ls -l ¦ ls-l ¦ ls --l',
    'git add . ¦ git add ¦ git add ..',
    '. ¦ .. ¦ ! ¦ ? ¦ , ¦ «»',
    'hello ¦ "hello" ¦ \'hello\'',
    'مرحبا ¦ "مرحبا"',
    'إن شاء ¦ إنشاء',
    'ما لك ¦ مالك',
    'كل ما ¦ كلما',
    'سأل ¦ سئل ¦ سؤل',
    'لا، أحبه ¦ لا أحبه',
    "its ¦ it's",
    'a part ¦ apart',
  ]);

  expect(pairs.filter(([key, answer]) => isSameAnswer(key, answer))).toEqual([]);
  expect(isSameAnswer('println!', 'println')).toBe(false);
  expect(isSameAnswer('-2،0', '-2')).toBe(false);
});

it('takes a number exactly when it has the key’s value', () => {
  const written = fc
    .record({
      cents: fc.integer({ min: -30, max: 30 }),
      scale: fc.constantFrom(1, 10, 100, 1e4, 1e5),
      zeros: fc.nat(2),
    })
    .chain(({ cents, scale, zeros }) => {
      const value = (cents * scale) / 100;
      const styles = [
        ['en', true],
        ['en', false],
        ['ar-u-nu-arab', true],
      ].map(([locale, useGrouping]) =>
        new Intl.NumberFormat(locale, { useGrouping, minimumFractionDigits: zeros }).format(value),
      );
      return fc.record({ value: fc.constant(value), text: fc.constantFrom(...styles) });
    });

  fc.assert(
    fc.property(
      written,
      written,
      (key, answer) => isSameAnswer(key.text, answer.text) === (key.value === answer.value),
    ),
    { seed: 1, numRuns: 1000 },
  );
});
