import { brandShades, directionOf, escapeHtml, type Language } from '@mirqat/domain';

interface MailLink {
  label: string;
  url: string;
}

export interface EmailContent {
  language: Language;
  siteName: string;
  brandColor: string;
  greeting: string;
  title: string;
  body: string;
  action: MailLink;
  unsubscribe: MailLink | null;
}

export function emailText({ siteName, greeting, body, action, unsubscribe }: EmailContent): string {
  const links = [action, ...(unsubscribe ? [unsubscribe] : [])].map(({ label, url }) => `${label}:\n${url}`);
  return [greeting, body, ...links, siteName].join('\n\n');
}

/** Mail programs drop `<html>` and style sheets, so direction and colours are set on the elements themselves. */
export function emailHtml(content: EmailContent): string {
  const { language, siteName, brandColor, greeting, title, body, action, unsubscribe } = content;
  const footer = unsubscribe
    ? `<p style="text-align:center;font-size:13px"><a href="${escapeHtml(unsubscribe.url)}" style="color:#53615E">${escapeHtml(unsubscribe.label)}</a></p>`
    : '';
  const direction = directionOf(language);
  return `<!doctype html>
<html lang="${language}" dir="${direction}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;background:#FAF7F0">
<div dir="${direction}" style="max-width:560px;margin:0 auto;padding:24px 16px;font:16px/1.75 Tahoma,Arial,sans-serif;color:#14201F;text-align:${direction === 'rtl' ? 'right' : 'left'}">
<div style="padding:16px 24px;border-radius:12px 12px 0 0;background:${brandShades(brandColor).surface};color:#FAF7F0;font-size:20px;font-weight:700">${escapeHtml(siteName)}</div>
<div style="padding:24px;border:1px solid #E7E1D3;border-top:0;border-radius:0 0 12px 12px;background:#FFFFFF">
<h1 style="margin:0 0 16px;font-size:20px">${escapeHtml(title)}</h1>
<p style="margin:0 0 8px">${escapeHtml(greeting)}</p>
<p style="margin:0 0 24px">${escapeHtml(body).replaceAll('\n', '<br>')}</p>
<a href="${escapeHtml(action.url)}" style="display:inline-block;padding:10px 24px;border-radius:12px;background:#F2A93B;color:#14201F;font-weight:700;text-decoration:none">${escapeHtml(action.label)}</a>
</div>${footer}</div></body></html>`;
}
