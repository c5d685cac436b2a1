import { Button, Link, type ButtonProps, type LinkProps } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { MIRRORED } from '../locale/mirrored';

export function TextLink(props: Omit<LinkProps<typeof RouterLink>, 'component'>): ReactNode {
  return <Link component={RouterLink} {...props} />;
}

export function LinkButton(props: Omit<ButtonProps<typeof RouterLink>, 'component'>): ReactNode {
  return <Button component={RouterLink} {...props} />;
}

export function BackLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <TextLink
      to={to}
      variant="body2"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1, minHeight: 44, fontWeight: 500 }}
    >
      <ArrowLeft size={16} className={MIRRORED} />
      {children}
    </TextLink>
  );
}
