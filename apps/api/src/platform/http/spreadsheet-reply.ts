import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { choiceRule, definePhrases, SPREADSHEET_FORMATS, type Phrase, type SpreadsheetFormat } from '@mirqat/domain';
import { stringify } from 'csv-stringify';
import type { Response } from 'express';
import { languageOf, say } from '../i18n';
import { Input } from './input';

type Cell = string | number | null;

export interface Spreadsheet<Row> {
  /** In ASCII and without an extension. It names the file and the sheet. */
  name: string;
  /** A header that is a string is someone's own text. */
  columns: { header: Phrase | string; cell: (row: Row) => Cell }[];
  batches: AsyncIterable<Row[]>;
}

const labels = definePhrases('spreadsheets', { format: { ar: 'صيغة الملف', en: 'File format' } });

export const spreadsheetFormatField = { label: labels.format, rule: choiceRule(SPREADSHEET_FORMATS) };

export class ExportQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}

const COLUMN_WIDTH = 28;

/** The mark tells Excel that it is UTF-8, and an apostrophe keeps text such as `=1+1` from running as a formula. */
function writeCsv(response: Response, rows: AsyncIterable<Cell[]>): Promise<void> {
  return pipeline(
    Readable.from(rows),
    stringify({ bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ }),
    response,
  );
}

function drained(response: Response): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });
}

/** A string is stored as a string, so it is never a formula. */
async function writeXlsx(response: Response, rows: AsyncIterable<Cell[]>, name: string): Promise<void> {
  // Loaded on first use, since it is large and most processes never export.
  const { default: WorkbookWriter } = await import('exceljs/lib/stream/xlsx/workbook-writer.js');
  const workbook = new WorkbookWriter({ stream: response });
  const sheet = workbook.addWorksheet(name, {
    properties: { defaultColWidth: COLUMN_WIDTH },
    views: [{ rightToLeft: languageOf(response.req) === 'ar', state: 'frozen', ySplit: 1 }],
  });
  for await (const row of rows) {
    // The library never waits for a slow reader, and would keep the rest of the sheet in memory.
    if (response.writableNeedDrain) await drained(response);
    if (response.destroyed) return;
    sheet.addRow(row).commit();
  }
  await workbook.commit();
}

/** Streams a list as a download, a batch at a time. */
export async function replyWithSpreadsheet<Row>(
  response: Response,
  { name, columns, batches }: Spreadsheet<Row>,
  format: SpreadsheetFormat = 'csv',
): Promise<void> {
  async function* rows(): AsyncGenerator<Cell[]> {
    yield columns.map(({ header }) => (typeof header === 'string' ? header : say(languageOf(response.req), header)));
    for await (const batch of batches) {
      yield* batch.map((row) => columns.map(({ cell }) => cell(row)));
      await yieldToOthers();
    }
  }
  response.attachment(`${name}.${format}`);
  await (format === 'csv' ? writeCsv(response, rows()) : writeXlsx(response, rows(), name)).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
