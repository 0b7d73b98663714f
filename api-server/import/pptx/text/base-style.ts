// Gives an element the style that most of its text has, so that the inspector shows it and can change it.

import { TEXT_FLAGS } from '#schema/elements/text/rich-text.ts'
import type { TextBox } from '#schema/elements/text/text-box.ts'
import { commonest } from '../samples.ts'
import type { FullParagraph } from './paragraphs.ts'
import type { FullRun } from './runs.ts'

const unless = <Value>(base: Value | undefined, own: Value) => (own === base ? undefined : own)

export function withBaseStyle(paragraphs: readonly FullParagraph[]): Partial<TextBox> {
  const written = paragraphs.flatMap(({ runs }) => runs)
  const runs = written.length > 0 ? written : paragraphs.map(({ first }) => first)
  const ofRuns = <Name extends keyof FullRun>(name: Name) =>
    commonest(
      runs.map((run) => run[name]),
      (at) => runs[at]?.text.trim().length ?? 0,
    )
  const ofParagraphs = <Name extends keyof FullParagraph>(name: Name) =>
    commonest(
      paragraphs.map((each) => each[name]),
      (at) => paragraphs[at]?.runs.length ?? 0,
    )
  const [font, size, color] = [ofRuns('font'), ofRuns('size'), ofRuns('color')]
  const [align, lineHeight] = [ofParagraphs('align'), ofParagraphs('lineHeight')]
  const gap = commonest(paragraphs.slice(1).map(({ spaceBefore }) => spaceBefore)) ?? 0
  const spacing = Math.min(3, gap / (size || 1))
  // A run can only add a flag to its element's.
  const flags = TEXT_FLAGS.filter((flag) => runs.length > 0 && runs.every((run) => run[flag]))
  const tabbed = paragraphs.find((each) => each.runs.some(({ text }) => text.includes('\t')))
  return {
    ...{ font, size, color, align, lineHeight, spacing, tabSize: tabbed?.tabSize },
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
    body: paragraphs.map((paragraph, at) => {
      const isPlain = !paragraph.list && !paragraph.level && !paragraph.indent && !paragraph.firstLine
      return {
        ...paragraph,
        ...(isPlain && { indent: undefined, firstLine: undefined }),
        level: paragraph.level || undefined,
        align: unless(align, paragraph.align),
        lineHeight: unless(lineHeight, paragraph.lineHeight),
        spaceBefore:
          at > 0 && Math.abs(paragraph.spaceBefore - spacing * (size ?? 0)) > 0.05
            ? paragraph.spaceBefore
            : undefined,
        size: paragraph.runs.length > 0 ? undefined : unless(size, paragraph.first.size),
        runs: paragraph.runs.map((run) => ({
          ...run,
          ...Object.fromEntries(flags.map((flag) => [flag, undefined])),
          font: unless(font, run.font),
          size: unless(size, run.size),
          color: unless(color, run.color),
        })),
      }
    }),
  }
}
