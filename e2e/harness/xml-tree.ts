// XML read by a strict parser, which throws on whatever is not well formed.
import { SaxesParser } from 'saxes'

export interface XmlNode {
  /** With its prefix. */
  name: string
  attributes: Record<string, string>
  children: (XmlNode | string)[]
}

export function parseXml(file: Uint8Array | undefined): XmlNode {
  const root: XmlNode = { name: '', attributes: {}, children: [] }
  const open = [root]
  const parser = new SaxesParser({ xmlns: true })
  parser.on('opentag', ({ name, attributes }) => {
    const values = Object.values(attributes).map((each) => [each.name, each.value])
    const node = { name, attributes: Object.fromEntries(values), children: [] }
    open.at(-1)?.children.push(node)
    open.push(node)
  })
  parser.on('text', (text) => open.at(-1)?.children.push(text))
  parser.on('closetag', () => open.pop())
  parser.write(new TextDecoder('utf-8', { fatal: true }).decode(file)).close()
  return root
}

/** The descendants of this name, or all of them. */
export function nodesIn(node: XmlNode | undefined, name?: string): XmlNode[] {
  return (node?.children ?? []).flatMap((child) =>
    typeof child === 'string'
      ? []
      : [...(!name || child.name === name ? [child] : []), ...nodesIn(child, name)],
  )
}

const textIn = (node: XmlNode | string): string =>
  typeof node === 'string' ? node : node.children.map(textIn).join('')

export const textsIn = (node: XmlNode | undefined, name: string): string[] => nodesIn(node, name).map(textIn)

export const valuesIn = (node: XmlNode | undefined, name: string | undefined, attribute: string): string[] =>
  nodesIn(node, name).flatMap(({ attributes }) => attributes[attribute] ?? [])
