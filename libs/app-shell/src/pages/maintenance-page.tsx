import { definePhrases } from '@mirqat/domain';
import { EmptyState, LanguageSwitch, Logo, useLocale } from '@mirqat/ui-rtl';
import { Button, Container, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ContactDetails } from '../layout/contact-details';

export const maintenanceText = definePhrases('maintenancePage', {
  title: { ar: 'الموقع تحت الصيانة', en: 'The site is under maintenance' },
  detail: {
    ar: 'نعود قريباً. إن كنت قد دفعت للتو فلا تدفع مرة أخرى؛ ستجد طلبك في حسابك حين نعود.',
    en: 'We will be back soon. If you have just paid, do not pay again: your order will be in your account.',
  },
  reload: { ar: 'إعادة تحميل الصفحة', en: 'Reload the page' },
});

export function MaintenancePage(): ReactNode {
  const { t } = useLocale();
  const reload = (
    <Button variant="contained" onClick={() => location.reload()}>
      {t(maintenanceText.reload)}
    </Button>
  );
  return (
    <Container>
      <Stack component="header" direction="row" sx={{ py: 2, alignItems: 'center', justifyContent: 'space-between' }}>
        <Logo />
        <LanguageSwitch />
      </Stack>
      <Stack component="main" sx={{ alignItems: 'center', pb: 4 }}>
        <EmptyState isPage title={t(maintenanceText.title)} description={t(maintenanceText.detail)} action={reload} />
        <ContactDetails isForSupport />
      </Stack>
    </Container>
  );
}
