// Aiken, and tests as teachers type them. Aiken is one strict way of typing, so it needs no reader of its own.
import { setListingsAside } from '../questions/listings.ts'
import type { Entry } from '../questions/question.ts'
import { blockQuestion, keyOf } from './block-question.ts'
import { type Block, blocksOf } from './blocks.ts'
import { bulletBareOptions, markOf } from './marks.ts'
import { tokensOf } from './tokens.ts'

const HEADING_LENGTH = 120

const asks = ({ stem }: Block) => stem.some((line) => line.includes('?'))
const isNumbered = ({ first }: Block) => first.kind === 'number' || first.kind === 'titled'

/** It is a question, and no list in an article. */
function isSure(block: Block): boolean {
  const { options, stem } = block
  if (keyOf(block)) return options.length > 0 || asks(block) || isNumbered(block) || stem.length === 1
  if (options.length < 2) return false
  const marked = options.filter((option) => markOf(option).isMarked).length
  return (
    (marked > 0 && marked < options.length) ||
    asks(block) ||
    (options[0]?.kind === 'letter' && isNumbered(block))
  )
}

const isOpenEnded = (block: Block) => block.stem.length < 4 && block.stem.at(-1)?.endsWith('?')

/** `sure` counts the questions that can be nothing else. With none, the text is prose, and has no entries. */
export function typedEntries(source: string): { entries: Entry[]; sure: number } {
  const { text, restore } = setListingsAside(source)
  const tokens = tokensOf(text)
  bulletBareOptions(tokens)
  const blocks = blocksOf(tokens)
  const sure = blocks.filter(isSure).length
  const isList =
    blocks.filter((block) => isNumbered(block) && isOpenEnded(block)).length > Math.max(1, blocks.length / 2)
  if (sure === 0 && !isList) return { entries: [], sure }

  let section = ''
  const entries = blocks.flatMap((block, at): Entry[] => {
    const { first, stem, options } = block
    const isQuestion =
      options.length > 0 || block.key !== undefined || isNumbered(block) || isOpenEnded(block)
    const isTitle = at === 0 && !isQuestion && stem.length === 1 && first.text.length <= HEADING_LENGTH
    if (isTitle || (first.kind === 'heading' && !isQuestion)) {
      // A test's title and its first heading share a section.
      section = at === 1 && blocks[0]?.first.text === section ? `${section}. ${first.text}` : first.text
      return []
    }
    const isOrphan = first.kind === 'key' || (first.kind === 'letter' && options.length === 0 && !asks(block))
    const place = () => ({ line: first.line, excerpt: restore(stem.slice(0, 3).join(' ')) })
    return [
      {
        section: restore(section),
        place,
        read: () => (isQuestion && !isOrphan ? restore(blockQuestion(block)) : 'not_a_question'),
      },
    ]
  })
  return { entries, sure }
}
