const OFFICE = 'application/vnd.openxmlformats-officedocument'

export const MEDIA_TYPES = {
  PDF: 'application/pdf',
  PPTX: `${OFFICE}.presentationml.presentation`,
  XLSX: `${OFFICE}.spreadsheetml.sheet`,
  DOCX: `${OFFICE}.wordprocessingml.document`,
  ROSTRA: 'application/octet-stream',
}
