import fc from 'fast-check';
import { directedLines, isolate, splitSignedNames, textDirection } from './direction';

const isolated = (text) => splitSignedNames(text).flatMap((part) => (part.isLtr ? [part.text] : []));

it.each([
  ['تعلم C# ثم C++ ثم .NET', ['C#', 'C++', '.NET']],
  ['مدخل إلى Visual C++', ['Visual C++']],
  ['أساسيات (C++)', ['C++']],
  ['أساسيات Python 3 (C++)', []],
  ['انتهى الدرس.Next', []],
  ['Learn C++', []],
  ['ما الفرق بين i++ و ++i؟', ['i++', '++i']],
  ['قارن i-- و--i', ['i--', '--i']],
  ['ما ناتج x = y + i++; هنا', ['x = y + i++;']],
  ['استعمل #include و $name و <div> و </div>', ['#include', '$name', '<div>', '</div>']],
  ['استدع print() على int[] ثم f(g(1));', ['print()', 'int[]', 'f(g(1));']],
  ['-Python لغة سهلة، وكذلك Go.', []],
])('keeps the signs of %s beside their letters', (text, names) => expect(isolated(text)).toEqual(names));

it('gives each line its own direction', () => {
  const lines = directedLines('ما الناتج؟\n2024\nint x = f(1);\nprint("مرحباً");\n}\nPython لغة');

  expect(lines.map(({ direction }) => direction)).toEqual(['rtl', 'rtl', 'auto', 'auto', 'auto', 'rtl']);
});

it('never changes the text itself', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'بC+#. ()3a') });
  fc.assert(
    fc.property(
      texts,
      (text) =>
        splitSignedNames(text)
          .map((part) => part.text)
          .join('') === text,
    ),
    { seed: 1 },
  );
});

it.each([
  [`Hello, ${isolate('سارة')}`, 'auto'],
  [`Attendance of ${isolate('مدخل إلى C++ للمبتدئين')}`, 'auto'],
  [`مرحباً، ${isolate('Sara')}`, 'rtl'],
  [`«${isolate('سارة')}»`, 'rtl'],
])('directs %s by the words around its name', (text, direction) => expect(textDirection(text)).toBe(direction));
