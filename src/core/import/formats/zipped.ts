// The readers of workbooks and of archives share a library, so they load together.
export { isWorkbook, unpack } from "./archive.ts";
export { readWorkbook } from "./workbook.ts";
