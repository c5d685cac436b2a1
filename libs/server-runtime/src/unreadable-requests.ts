import { STATUS_CODES, type Server, type ServerResponse } from 'node:http';
import { definePhrases, I18N_OPTIONS, translate } from '@mirqat/domain';
import { createInstance } from 'i18next';

const i18n = createInstance();
void i18n.init(I18N_OPTIONS);

const text = definePhrases('unreadableRequests', {
  HEADERS_TOO_LARGE: {
    ar: 'عنوان الطلب أو ترويساته أطول من الحد المسموح.',
    en: 'The request’s address or headers are too long.',
  },
  REQUEST_TIMEOUT: { ar: 'تأخر وصول الطلب. حاول مرة أخرى.', en: 'The request took too long to arrive. Try again.' },
  REQUEST_UNREADABLE: { ar: 'تعذّرت قراءة الطلب.', en: 'The request could not be read.' },
});

const REFUSALS: Record<string, [status: number, code: keyof typeof text]> = {
  HPE_HEADER_OVERFLOW: [431, 'HEADERS_TOO_LARGE'],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'REQUEST_TIMEOUT'],
};

/** Node refuses these before any route sees them, and with no body. Their language is unknown, so it is Arabic. */
export function explainUnreadableRequests(server: Server): void {
  const answers = new WeakMap<object, ServerResponse>();
  server.prependListener('request', ({ socket }, response) => answers.set(socket, response));
  server.on('clientError', (fault: NodeJS.ErrnoException, socket) => {
    const [statusCode, code] = REFUSALS[fault.code ?? ''] ?? [400, 'REQUEST_UNREADABLE'];
    const error = STATUS_CODES[statusCode] ?? '';
    const body = JSON.stringify({ statusCode, error, code, message: translate(i18n, text[code], { language: 'ar' }) });
    const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
    // An answer that has begun must not have another written into it.
    const last = answers.get(socket);
    if (socket.writable && (!last?.headersSent || last.writableFinished))
      socket.write(`HTTP/1.1 ${statusCode} ${error}\r\n${headers}\r\n\r\n${body}`);
    socket.destroy();
  });
}
