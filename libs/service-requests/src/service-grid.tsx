import type { ServiceTypeResponse } from '@mirqat/api-client';
import { definePhrases, deliveryTime } from '@mirqat/domain';
import { AutoGrid, IconTile, LinkButton, OPENS_DIALOG, useLocale, UserText } from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import { FileSearch, GraduationCap, Library, NotebookPen, Presentation, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';

const text = definePhrases('serviceGrid', {
  startsAt: { ar: 'تبدأ من {{price}}', en: 'From {{price}}' },
  delivery: { ar: 'التسليم خلال {{time}}', en: 'Delivered in {{time}}' },
  order: { ar: 'اطلب الخدمة', en: 'Order' },
});

const ICONS: Record<string, LucideIcon | undefined> = {
  assignments: NotebookPen,
  research: FileSearch,
  presentations: Presentation,
  literature: Library,
};

/** Each button opens the order form of the services page. */
export function ServiceGrid({
  services,
  headings = 'h3',
}: {
  services: ServiceTypeResponse[];
  headings?: 'h2' | 'h3';
}): ReactNode {
  const { t, pick, format } = useLocale();
  const state = useMatch('/services') && OPENS_DIALOG;
  return (
    <AutoGrid minWidth={256} gap={3}>
      {services.map((service) => (
        <Stack key={service.id} component={Paper} role="article" spacing={1} sx={{ p: 2.5 }}>
          <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
            <IconTile icon={ICONS[service.slug] ?? GraduationCap} size={44} />
            <Typography variant="h3" component={headings}>
              <UserText>{pick(service.nameAr, service.name)}</UserText>
            </Typography>
          </Stack>
          <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
            <UserText>{pick(service.descriptionAr, service.description)}</UserText>
          </Typography>
          <div>
            <Typography color="primary" sx={{ fontWeight: 700 }}>
              {t(text.startsAt, { price: format.money(service.basePrice) })}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {t(text.delivery, { time: deliveryTime(service) })}
            </Typography>
          </div>
          <LinkButton to={`/services?order=${service.id}`} state={state} variant="outlined">
            {t(text.order)}
          </LinkButton>
        </Stack>
      ))}
    </AutoGrid>
  );
}
