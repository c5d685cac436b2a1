// The package's index also loads its readers, which hold 11 MB more.
declare module 'exceljs/lib/stream/xlsx/workbook-writer.js' {
  import { stream } from 'exceljs';

  export default stream.xlsx.WorkbookWriter;
}
