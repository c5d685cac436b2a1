import { definePhrases } from '@mirqat/domain';
import { IconButton, InputAdornment } from '@mui/material';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import type { FieldProps } from './field-frame';
import { TextInput } from './text-input';

const text = definePhrases('passwordInput', {
  show: { ar: 'إظهار الأحرف', en: 'Show the characters' },
  hide: { ar: 'إخفاء الأحرف', en: 'Hide the characters' },
});

export function PasswordInput<Values extends FieldValues>(
  props: FieldProps<Values> & { autoComplete: 'current-password' | 'new-password' },
): ReactNode {
  const { t } = useLocale();
  const [isVisible, setIsVisible] = useState(false);
  const toggle = (
    <InputAdornment position="end">
      <IconButton edge="end" aria-label={t(isVisible ? text.hide : text.show)} onClick={() => setIsVisible(!isVisible)}>
        {isVisible ? <EyeOff size={20} /> : <Eye size={20} />}
      </IconButton>
    </InputAdornment>
  );
  return <TextInput {...props} isLtr type={isVisible ? 'text' : 'password'} endAdornment={toggle} />;
}
