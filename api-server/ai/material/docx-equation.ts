import { child, childrenOf, textIn, type XmlNode } from '../../import/xml.ts'
import { raised } from './plain-lines.ts'

const grouped = (text: string) => (/^(\p{L}|[\d.,]*)$/u.test(text) ? text : `(${text})`)

/** Word's equation as one would type it on a line. With its letters only, ½ would read as 12. */
export function equationText(node: XmlNode | undefined): string {
  if (!node || node.name === 'del') return ''
  const part = (name: string) => equationText(child(node, name))
  const sign = (name: string, usual: string) => child(node, `${node.name}Pr`, name)?.attributes.val ?? usual
  const marked = (mark: string, name: string) => grouped(part(name)).replace(/^(?=.)/, mark)
  switch (node.name) {
    case 't':
      return textIn(node)
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return part('e') + marked('_', 'sub') + marked('^', 'sup')
    case 'rad':
      return `${raised(part('deg'))}√${grouped(part('e'))}`
    case 'nary':
      return `${sign('chr', '∫')}${marked('_', 'sub')}${marked('^', 'sup')} ${part('e')}`
    case 'd':
      return (
        sign('begChr', '(') +
        childrenOf(node, 'e').map(equationText).join(sign('sepChr', '|')) +
        sign('endChr', ')')
      )
    case 'func':
    case 'mr':
      return node.children.map(equationText).join(' ')
    case 'm':
    case 'eqArr':
      return node.children.map(equationText).filter(Boolean).join('; ')
    default:
      return node.children.map(equationText).join('')
  }
}
