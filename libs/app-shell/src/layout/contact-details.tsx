import { Ltr, useLocale, UserText } from '@mirqat/ui-rtl';
import { Link, Stack } from '@mui/material';
import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '../site/site';

/** How to reach the academy, as far as its settings say. */
export function ContactDetails({ isForSupport = false }: { isForSupport?: boolean }): ReactNode {
  const { pick } = useLocale();
  const { contactEmail, supportEmail, phone, address, addressAr } = useSite();
  const email = isForSupport ? (supportEmail ?? contactEmail) : contactEmail;
  const lines = [
    { icon: Mail, value: email, href: `mailto:${email ?? ''}` },
    { icon: Phone, value: phone, href: `tel:${phone ?? ''}` },
    { icon: MapPin, value: pick(addressAr, address), href: null },
  ];
  return (
    <Stack component="address" spacing={0.5} sx={{ typography: 'body2', fontStyle: 'normal', color: 'text.secondary' }}>
      {lines.map(
        ({ icon: Icon, value, href }) =>
          value && (
            <Stack key={value} direction="row" spacing={1} sx={{ alignItems: 'center' }}>
              <Icon size={16} />
              {href ? (
                <Link href={href}>
                  <Ltr>{value}</Ltr>
                </Link>
              ) : (
                <UserText>{value}</UserText>
              )}
            </Stack>
          ),
      )}
    </Stack>
  );
}
