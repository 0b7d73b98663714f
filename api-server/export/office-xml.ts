export const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
export const SCHEMAS = 'http://schemas.openxmlformats.org'
export const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`
export const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`

export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;')

/** From 0: A to Z, then AA. */
export const columnName = (index: number): string =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
