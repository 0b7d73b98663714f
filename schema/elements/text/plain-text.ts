import type { Paragraph, RichText } from './rich-text.ts'

export const paragraphText = ({ runs }: Paragraph): string => runs.map(({ text }) => text).join('')

/** Carets are offsets into this. */
export const plainText = (body: RichText): string => body.map(paragraphText).join('\n')

export const isBlank = (body: RichText): boolean => body.every(({ runs }) => runs.length === 0)
