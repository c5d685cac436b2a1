import { DemoBanner, useSite } from '@mirqat/app-shell';
import { definePhrases, type Phrase } from '@mirqat/domain';
import { BrandSurface, LanguageSwitch, Logo, RisingSteps, sitePageNames, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { SiteFigures } from './site-figures';

const text = definePhrases('entrance', {
  motto: { ar: 'درجة بعد درجة', en: 'One step at a time' },
  promise: {
    ar: 'دورات عربية يقدّمها مدرسون معتمدون. جرّب ثلاثة أيام، ثم أكمل الدورة إن أعجبتك.',
    en: 'Courses in Arabic from approved teachers. Try one for three days, then finish it if you like it.',
  },
});

export function EntranceLayout({ staffApp }: { staffApp: Phrase | undefined }): ReactNode {
  const { t } = useLocale();
  const { storefrontUrl } = useSite();
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <DemoBanner />
      <Box sx={{ flex: 1, display: 'grid', gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' } }}>
        <Stack sx={{ p: { xs: 2, sm: 4 } }}>
          <Stack component="header" direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
            <Logo caption={staffApp && t(staffApp)} />
            <LanguageSwitch />
          </Stack>
          <Box component="main" sx={{ width: '100%', maxWidth: 440, mx: 'auto', pt: { xs: 4, md: '9vh' }, pb: 4 }}>
            <Outlet />
          </Box>
          <Stack component="footer" direction="row" sx={{ mt: 'auto', flexWrap: 'wrap', justifyContent: 'center' }}>
            {(['terms', 'privacy', 'support'] as const).map((page) => (
              <Button key={page} size="small" color="inherit" href={`${storefrontUrl}/${page}`} target="_blank">
                {t(sitePageNames[page])}
              </Button>
            ))}
          </Stack>
        </Stack>
        <BrandSurface sx={{ display: { xs: 'none', md: 'grid' }, placeContent: 'center', gap: 2, p: 8 }}>
          <RisingSteps sx={{ width: 220, mb: 2 }} />
          <Typography variant="h1" component="p">
            {t(text.motto)}
          </Typography>
          <Typography sx={{ maxWidth: 380, color: 'brand.onSurfaceMuted' }}>{t(text.promise)}</Typography>
          {!staffApp && <SiteFigures />}
        </BrandSurface>
      </Box>
    </Stack>
  );
}
