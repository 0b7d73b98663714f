import { Fragment } from 'react'
import { paragraphText, plainText } from '#schema/elements/text/plain-text.ts'
import type { Paragraph } from '#schema/elements/text/rich-text.ts'
import { splitNotation } from '#schema/notation/split.ts'
import { Worded } from '../Worded.tsx'

const SCRIPTS = { super: 'sup', sub: 'sub' } as const

/** Whole where it can be, since a formula may lie across runs. */
function Line({ paragraph }: { paragraph: Paragraph }) {
  if (!paragraph.runs.some(({ script }) => script)) return <Worded text={paragraphText(paragraph)} />
  return paragraph.runs.map(({ text, script }, index) => {
    const Run = script ? SCRIPTS[script] : Fragment
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a run is its place
      <Run key={index}>
        <Worded text={text} />
      </Run>
    )
  })
}

interface Item {
  paragraph: Paragraph
  nested: Paragraph[]
}

/** Each is a lone paragraph, or the items of one list with what is nested under them. */
function blocksOf(body: readonly Paragraph[]): [Item, ...Item[]][] {
  const blocks: [Item, ...Item[]][] = []
  for (const paragraph of body) {
    const block = blocks.at(-1)
    const last = block?.at(-1)
    const goesOn = paragraph.list && last?.paragraph.list
    if (goesOn && (paragraph.level ?? 0) > (last.paragraph.level ?? 0)) last.nested.push(paragraph)
    else if (goesOn === paragraph.list && goesOn) block?.push({ paragraph, nested: [] })
    else blocks.push([{ paragraph, nested: [] }])
  }
  return blocks
}

/** Painted text as paragraphs and lists, or as one heading, for screen readers. */
export function SpokenText({ body, heading }: { body: readonly Paragraph[]; heading?: number }) {
  const worded = body.filter((paragraph) => paragraphText(paragraph).trim() !== '')
  // biome-ignore-start lint/suspicious/noArrayIndexKey: a paragraph is its place
  if (heading && worded.length > 0) {
    const Heading = `h${heading}` as 'h1'
    return (
      <Heading>
        {worded.map((paragraph, index) => (
          <Fragment key={index}>
            {index > 0 && ' '}
            <Line paragraph={paragraph} />
          </Fragment>
        ))}
      </Heading>
    )
  }
  // A display formula or a block of code may run over several paragraphs, and only makes sense whole.
  const whole = plainText([...body])
  if (splitNotation(whole).some((part) => part.kind !== 'text' && part.source.includes('\n')))
    return (
      <p>
        <Worded text={whole} />
      </p>
    )
  return blocksOf(worded).map((items, index) => {
    const [{ paragraph: first }] = items
    if (!first.list)
      return (
        <p key={index}>
          <Line paragraph={first} />
        </p>
      )
    const List = first.list === 'number' ? 'ol' : 'ul'
    return (
      <List key={index} start={first.list === 'number' ? first.start : undefined}>
        {items.map(({ paragraph, nested }, at) => (
          <li key={at}>
            <Line paragraph={paragraph} />
            <SpokenText body={nested} />
          </li>
        ))}
      </List>
    )
  })
  // biome-ignore-end lint/suspicious/noArrayIndexKey: as above
}
