import { decodeHTML } from 'entities'

/** An attribute's value in the text of an opening tag, quoted or bare. Empty if the tag has none. */
export function attributeOf(tag: string, name: string): string {
  if (!tag) return ''
  const [, double, single, bare] =
    new RegExp(`\\s${name} ?= ?(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag) ?? []
  return decodeHTML(double ?? single ?? bare ?? '').trim()
}
