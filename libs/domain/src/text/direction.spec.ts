import fc from 'fast-check';
import { splitSignedNames } from './direction';

const isolated = (text) => splitSignedNames(text).flatMap((part) => (part.isLtr ? [part.text] : []));

it.each([
  ['تعلم C# ثم C++ ثم .NET', ['C#', 'C++', '.NET']],
  ['مدخل إلى Visual C++', ['Visual C++']],
  ['أساسيات (C++)', ['C++']],
  ['أساسيات Python 3 (C++)', []],
  ['انتهى الدرس.Next', []],
  ['Learn C++', []],
])('keeps the signs of %s beside their letters', (text, names) => expect(isolated(text)).toEqual(names));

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
