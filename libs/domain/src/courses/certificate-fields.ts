import { definePhrases } from '../i18n/phrase';
import { Problem, type Field } from '../fields/field';
import { textRule } from '../fields/rules';

export const MAX_NAME_CORRECTIONS = 3;

const text = definePhrases('certificateFields', {
  holderName: { ar: 'الاسم على الشهادة', en: 'Name on the certificate' },
});

/** As long as an account's two names and the space between them. */
const nameRule = textRule({ min: 2, max: 121 });

export const holderNameField: Field<string> = {
  label: text.holderName,
  rule: {
    schema: nameRule.schema,
    parse(input) {
      const name = nameRule.parse(input);
      return name instanceof Problem ? name : name.replace(/\s+/g, ' ');
    },
  },
};
