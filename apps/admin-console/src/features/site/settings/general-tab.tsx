import { DEFAULT_BRAND_COLOR, parseField, Problem, settingFields } from '@mirqat/domain';
import { FieldRow, useLocale } from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { SitePictureInput } from '../site-picture-input';
import { Group, TextSetting, type TabProps } from './inputs';
import { text } from './text';

interface Props extends TabProps {
  color: string;
  onColor: (color: string) => void;
}

function ColorSetting({ control, settings, color, onColor }: Props): ReactNode {
  const { t } = useLocale();
  const typed = parseField(settingFields.brandColor, color);
  const pickers = (
    <>
      {typed !== DEFAULT_BRAND_COLOR && (
        <Button size="small" onClick={() => onColor(DEFAULT_BRAND_COLOR)} sx={{ flexShrink: 0 }}>
          {t(text.defaultColor)}
        </Button>
      )}
      <Box
        component="input"
        type="color"
        aria-label={t(text.pickColor)}
        value={typed instanceof Problem ? settings.brandColor : typed}
        onChange={({ target }) => onColor(target.value.toUpperCase())}
        sx={{ width: 44, height: 36, p: 0, flexShrink: 0, border: 0, bgcolor: 'transparent', cursor: 'pointer' }}
      />
    </>
  );
  return <TextSetting control={control} name="brandColor" hint={text.colorHint} isLtr endAdornment={pickers} />;
}

export function GeneralTab(props: Props): ReactNode {
  const { t } = useLocale();
  const { control } = props;
  const { value: logoUrl, onChange: setLogo } = useController({ control, name: 'logoUrl' }).field;
  const optional = { control, isOptional: true };
  return (
    <>
      <Group title={text.identity}>
        <FieldRow>
          <TextSetting control={control} name="siteNameAr" />
          <TextSetting control={control} name="siteName" isLtr />
        </FieldRow>
        <FieldRow>
          <TextSetting {...optional} name="siteDescriptionAr" rows={2} hint={text.descriptionHint} />
          <TextSetting {...optional} name="siteDescription" rows={2} isLtr />
        </FieldRow>
        <FieldRow>
          <SitePictureInput
            label={t(settingFields.logoUrl.label)}
            hint={t(text.logoHint)}
            url={String(logoUrl)}
            onChange={setLogo}
          />
          <ColorSetting {...props} />
        </FieldRow>
      </Group>
      <Group title={text.contact}>
        <FieldRow>
          <TextSetting {...optional} name="contactEmail" type="email" isLtr />
          <TextSetting {...optional} name="supportEmail" type="email" isLtr />
          <TextSetting {...optional} name="phone" type="tel" isLtr />
        </FieldRow>
        <FieldRow>
          <TextSetting {...optional} name="addressAr" />
          <TextSetting {...optional} name="address" isLtr />
        </FieldRow>
      </Group>
    </>
  );
}
