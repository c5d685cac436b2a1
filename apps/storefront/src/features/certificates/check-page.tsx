import { useCurrentUser, type ServerPage } from '@mirqat/app-shell';
import { readCertificateCode } from '@mirqat/domain';
import { isolate, LinkButton, PageHeading, Panel, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { Award } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { certificatePath } from './certificate-actions';
import { CodeForm } from './code-form';
import { checkText, text } from './text';

export const handle: ServerPage = {
  preload: ({ t }) => Promise.resolve({ title: t(checkText.title), canonicalPath: '/certificates' }),
};

export function Component(): ReactNode {
  const { t, siteName } = useLocale();
  const { user } = useCurrentUser();
  const navigate = useNavigate();
  // A form that is sent before the page's script has loaded comes back with the code in the address.
  const sent = readCertificateCode(useUrlState().text('code') ?? '');
  useEffect(() => {
    if (sent) void navigate(certificatePath(sent), { replace: true });
  }, [sent, navigate]);
  return (
    <Box sx={{ maxWidth: 640, mx: 'auto' }}>
      <PageHeading title={t(checkText.title)} subtitle={t(checkText.intro, { site: isolate(siteName) })} />
      <Panel>
        <CodeForm />
      </Panel>
      {user && (
        <LinkButton to="/student/certificates" startIcon={<Award size={18} />} sx={{ mt: 2 }}>
          {t(text.mine)}
        </LinkButton>
      )}
    </Box>
  );
}
