// Groups the lines of a typed test into questions. A numbered line may be a question or an option, and "А. С. Пушкин"
// is neither, so a line's neighbours have the last word.
import { placeOfLabel } from '../questions/key.ts'
import { applyKeys, keyListAt } from './key-list.ts'
import type { Token } from './tokens.ts'

export interface Block {
  first: Token
  stem: string[]
  number?: number
  options: Token[]
  /** An earlier list in the same question: statements to judge, or things to match. */
  items: Token[]
  key?: string
  notes: string[]
  /** The first of the notes that is called an explanation. Lines before it only follow the key, and may be anything. */
  explainedFrom?: number
}

const PASSAGE_LINES = 20

const placeOf = (token?: Token) => placeOfLabel(token?.label ?? '')
const isLabelled = (token?: Token) => token?.kind === 'letter' || token?.kind === 'number'
const isAlike = (a: Token, b?: Token) => a.kind === b?.kind && a.closer === b.closer
const startsList = (token?: Token) => token?.kind === 'bullet' || (isLabelled(token) && placeOf(token) === 0)
const isClosed = ({ key, notes }: Block) => key !== undefined || notes.length > 0

function isOption(block: Block, token: Token, next?: Token): boolean {
  const last = block.options.at(-1)
  if (isClosed(block)) return false
  if (token.kind === 'bullet') return !last || last.kind === 'bullet'
  const follows = isAlike(token, last) || (token.kind === 'letter' && last?.kind === 'letter')
  if (token.kind === 'letter') {
    const isInitial = token.closer === '.' && startsList(next) && next?.kind === 'letter'
    return (
      !isInitial &&
      (follows
        ? placeOf(token) > 0
        : placeOf(token) === 0 && (token.closer !== '.' || isLabelled(next) || !next || next.kind !== 'key'))
    )
  }
  if (token.kind !== 'number') return false
  const asks = startsList(next) || token.body.endsWith('?')
  // In the style of the questions' own numbers, or where they have none yet.
  const mayAsk =
    block.number === undefined
      ? !last
      : isAlike(token, block.first) && Number(token.label) === block.number + 1
  if (follows)
    return placeOf(token) === placeOf(last) + 1 ? !(mayAsk && asks) : !mayAsk && !asks && token.closer === ')'
  if (placeOf(token) !== 0) return false
  if (block.number === undefined) return !last && !asks && next?.kind !== 'key' && next?.kind !== 'text'
  return !last || (!isAlike(token, block.first) && !startsList(next))
}

/** Whether a line with no label goes on with what is above it. */
function goesOn(block: Block, token: Token, next?: Token): boolean {
  if (
    block.first.kind === 'heading' ||
    token.kind === 'heading' ||
    token.kind === 'titled' ||
    token.kind === 'number'
  )
    return false
  if (block.key === '') return !startsList(next) && !token.text.endsWith('?')
  // What follows a key in its own paragraph explains it.
  const endsParagraph = !next || next.afterBlank || next.kind === 'number' || next.kind === 'titled'
  const explains = block.notes.length > 0 || (endsParagraph && !token.text.endsWith('?'))
  if (isClosed(block)) return explains && !token.afterBlank && !startsList(next) && next?.kind !== 'key'
  const last = block.options.at(-1)
  if (!last)
    return (
      !token.afterBlank ||
      (block.first.kind !== 'text' &&
        block.first.kind !== 'letter' &&
        (startsList(next) || !block.stem.join('')))
    )
  if (startsList(next) && (token.afterBlank || next?.kind !== 'bullet' || /[?:]$/.test(token.text)))
    return false
  return (
    (next?.kind === last.kind && placeOf(next) === placeOf(last) + 1 && last.kind === 'letter') ||
    (!token.afterBlank && /^\p{Ll}/u.test(token.text))
  )
}

/** Whether the paragraphs from `at` stand between a numbered question and its options, as a text to read does. */
function isPassage({ number, options, key }: Block, tokens: readonly Token[], at: number): boolean {
  if (number === undefined || options.length > 0 || key !== undefined || tokens[at]?.kind !== 'text')
    return false
  const after = tokens.slice(at, at + PASSAGE_LINES).find(({ kind }) => kind !== 'text')
  return after?.kind === 'letter' && startsList(after)
}

function extend(block: Block, token: Token): void {
  const last = block.options.at(-1)
  if (block.key === '') block.key = token.text
  else if (isClosed(block)) block.notes.push(token.text)
  else if (last) last.body += ` ${token.text}`
  else block.stem.push(token.text)
}

function blockAt(first: Token): Block {
  const isNumbered = first.kind === 'number' || first.kind === 'titled'
  const number = isNumbered && first.label ? Number(first.label) : undefined
  return { first, number, stem: [isNumbered ? first.body : first.text], options: [], items: [], notes: [] }
}

/** Whether the last two questions have no options. After only one, "Ответы:" more likely heads its options. */
function followsBare(blocks: readonly Block[]): boolean {
  const [before, last] = blocks.slice(-2)
  return (last?.number ?? 0) > 1 && before?.options.length === 0
}

export function blocksOf(tokens: readonly Token[]): Block[] {
  const blocks: Block[] = []
  let block: Block | undefined
  /** The first block that no list of keys has followed yet. */
  let unkeyed = 0
  for (let at = 0; at < tokens.length; at++) {
    const [token, next] = [tokens[at], tokens[at + 1]]
    if (!token) break
    const isOffered = block && block.first.kind !== 'heading' && isOption(block, token, next)
    // "Ответы:" may also stand over a question's options, or before the pairs that are its key.
    const mayList =
      block &&
      !isOffered &&
      (block.options.length > 0 || block.key !== undefined || followsBare(blocks)) &&
      !(block.items.length > 0 && token.kind === 'key' && token.body)
    const list = mayList ? keyListAt(tokens, at) : undefined
    if (list) {
      const asked = blocks
        .slice(unkeyed)
        .filter(({ number, options }) => number !== undefined || options.length > 0)
      if (asked.every(({ number }) => number === undefined))
        for (const [place, each] of asked.entries()) each.number = place + 1
      applyKeys(asked, list.keys)
      ;[unkeyed, at, block] = [blocks.length, list.end - 1, undefined]
    } else if (block && isOffered) {
      if (block.options[0] && block.options[0].kind !== token.kind)
        block.items.push(...block.options.splice(0, 100))
      block.options.push({ ...token })
    } else if (block && token.kind === 'key' && !block.key) {
      if (token.body || block.options.length > 0 || !startsList(next)) block.key = token.body
    } else if (block && token.kind === 'notes') {
      block.explainedFrom ??= block.notes.length
      block.notes.push(token.body)
    } else if (block && (goesOn(block, token, next) || isPassage(block, tokens, at))) extend(block, token)
    else {
      block = blockAt(token)
      blocks.push(block)
    }
  }
  return blocks
}
