import { definePhrases, SPREADSHEET_FORMATS } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { DownloadButton } from './download-button';

const text = definePhrases('exportButtons', {
  xlsx: { ar: 'تصدير Excel', en: 'Export to Excel' },
  csv: { ar: 'تصدير CSV', en: 'Export as CSV' },
});

/** Downloads a list, as filtered, in either format. */
export function ExportButtons({
  path,
  filters = {},
}: {
  path: string;
  filters?: Record<string, string | number | undefined>;
}): ReactNode {
  const { t } = useLocale();
  const given = Object.entries(filters).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return SPREADSHEET_FORMATS.map((format) => (
    <DownloadButton key={format} url={`${path}?${new URLSearchParams([...given, ['format', format]]).toString()}`}>
      {t(text[format])}
    </DownloadButton>
  ));
}
