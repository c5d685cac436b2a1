import {
  FileArchive,
  FileCode,
  FileImage,
  FileMusic,
  FileSpreadsheet,
  FileText,
  Presentation,
  type LucideIcon,
  type LucideProps,
} from 'lucide-react';
import { createElement, type ReactNode } from 'react';

const ICONS: [RegExp, LucideIcon][] = [
  [/\.(xl[st][xmb]?|o[dt]s|[ct]sv|numbers)$/i, FileSpreadsheet],
  [/\.((pp[st]|pot)[xm]?|o[dt]p|key)$/i, Presentation],
  [/\.(zip|rar|7z|tar|t?gz|bz2|xz)$/i, FileArchive],
  [/\.(mp3|m4a|wav|og[ga]|opus|aac|flac|amr|caf|wma)$/i, FileMusic],
  [/\.(jpe?g|png|gif|webp|svg|hei[cf]|avif|tiff?|bmp|psd)$/i, FileImage],
  [/\.(py|ipynb|[jt]sx?|html?|css|sql|json|xml|ya?ml|sh|java|c|cpp|cs|php|r)$|^Dockerfile$/i, FileCode],
];

/** Shows what kind of file a name stands for. */
export function FileIcon({ name, ...icon }: LucideProps & { name: string }): ReactNode {
  return createElement(ICONS.find(([names]) => names.test(name))?.[1] ?? FileText, { 'aria-hidden': true, ...icon });
}
