import { definePhrases } from '@mirqat/domain';
import { Button } from '@mui/material';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocale } from './locale';

// Each names the other language, in that language.
const text = definePhrases('languageSwitch', { other: { ar: 'English', en: 'العربية' } });

export function LanguageSwitch(): ReactNode {
  const { t, language, changeLook } = useLocale();
  const other = language === 'ar' ? 'en' : 'ar';
  return (
    <Button
      color="inherit"
      lang={other}
      startIcon={<Languages size={18} />}
      onClick={() => changeLook({ language: other })}
    >
      {t(text.other)}
    </Button>
  );
}
