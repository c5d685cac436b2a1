import { useSite } from '@mirqat/app-shell';
import { BrandSurface, LinkButton, MIRRORED, RisingSteps, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

const ON_BRAND = { color: 'brand.onSurface', borderColor: 'brand.onSurfaceMuted' };

function Actions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1.5} sx={{ mt: 1.5 }}>
      {children}
    </Stack>
  );
}

export function Hero(): ReactNode {
  const { t } = useLocale();
  return (
    <BrandSurface
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 6,
        borderRadius: 2,
        px: { xs: 3, md: 8 },
        py: { xs: 5, md: 8 },
      }}
    >
      <Stack spacing={2} sx={{ maxWidth: 580 }}>
        <Typography variant="h1" sx={{ fontSize: { xs: '1.875rem', md: '2.875rem' } }}>
          {t(text.headline)}
        </Typography>
        <Typography sx={{ fontSize: { md: '1.125rem' }, color: 'brand.onSurfaceMuted' }}>{t(text.pitch)}</Typography>
        <Actions>
          <Button
            href="/api/login"
            variant="contained"
            color="secondary"
            size="large"
            endIcon={<ArrowRight size={20} className={MIRRORED} />}
          >
            {t(text.start)}
          </Button>
          <LinkButton to="/courses" variant="outlined" size="large" sx={ON_BRAND}>
            {t(text.browse)}
          </LinkButton>
        </Actions>
      </Stack>
      <RisingSteps sx={{ display: { xs: 'none', md: 'block' }, width: 300, flexShrink: 0 }} />
    </BrandSurface>
  );
}

export function Closing(): ReactNode {
  const { t, format } = useLocale();
  return (
    <BrandSurface
      sx={{
        display: 'grid',
        justifyItems: { sm: 'center' },
        gap: 1,
        textAlign: 'center',
        borderRadius: 2,
        px: 3,
        py: 6,
      }}
    >
      <Typography variant="h1" component="h2">
        {t(text.closing)}
      </Typography>
      <Typography sx={{ color: 'brand.onSurfaceMuted' }}>
        {t(text.teachDetail, { share: format.percent(useSite().teacherSharePercent) })}
      </Typography>
      <Actions>
        <LinkButton to="/courses" variant="contained" color="secondary" size="large">
          {t(text.browse)}
        </LinkButton>
        <LinkButton to="/teacher-application" variant="outlined" size="large" sx={ON_BRAND}>
          {t(text.teachAction)}
        </LinkButton>
      </Actions>
    </BrandSurface>
  );
}
