import type { Download } from '#schema/api/contract.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { MEDIA_TYPES } from '../../export/media-types.ts'
import type { Sheet } from '../../export/xlsx/sheet.ts'
import { writeWorkbook } from '../../export/xlsx/write-workbook.ts'
import { TEMPLATE_TEXTS } from './template-texts.ts'

const PLACES = Array.from({ length: LIMITS.optionsPerSlide }, (_, at) => at)

/** Our own table of questions. It imports as it is. */
export function questionTemplate(language: Language): Download {
  const { name, columns, examples, guide } = TEMPLATE_TEXTS[language]
  const questions: Sheet = {
    name,
    frozen: 1,
    unfiltered: true,
    columns: [
      { title: columns.question, width: 44 },
      ...PLACES.map((at) => ({ title: `${columns.answer} ${at + 1}`, width: at < 4 ? 18 : 10 })),
      { title: columns.key, width: 24 },
      { title: columns.time, width: 9, format: 'count', align: 'center' },
      { title: columns.type, width: 18 },
      { title: columns.notes, width: 36 },
    ],
    rows: examples.map(([question, answers, key, seconds = null, type = '', notes = '']) => [
      question,
      ...PLACES.map((at) => answers[at] ?? ''),
      key,
      seconds,
      type,
      notes,
    ]),
  }
  const help: Sheet = {
    ...guide,
    unfiltered: true,
    columns: guide.columns.map((title, at) => ({ title, width: at === 0 ? 22 : 90 })),
  }
  return {
    fileName: `${name}.xlsx`,
    type: MEDIA_TYPES.XLSX,
    content: writeWorkbook({ title: name, language, sheets: [questions, help] }),
  }
}
