import { expect, test } from 'vitest'
import { breakLine, indent, outdent } from './typing.ts'

/** `«` and `»` mark the selection. */
function pressed(key, marked) {
  const typed = {
    value: marked.replace(/[«»]/g, ''),
    selectionStart: marked.indexOf('«'),
    selectionEnd: marked.indexOf('»') - 1,
  }
  const { value, selectionStart: from, selectionEnd: to } = key(typed)
  return `${value.slice(0, from)}«${value.slice(from, to)}»${value.slice(to)}`
}

test.each([
  ['Tab goes to the next stop', indent, 'a\nb«»c', 'a\nb   «»c'],
  ['Tab indents the selected lines, but no empty one', indent, 'a«b\n\nc\n»d', '    a«b\n\n    c\n»d'],
  ['Shift+Tab takes a step, a tab or what there is', outdent, '«      a\n\tb\n c»', '«  a\nb\nc»'],
  ['Shift+Tab keeps the caret on its line', outdent, 'a\n  «»  b', 'a\n«»b'],
  ['Enter keeps the indent', breakLine, '  a«»', '  a\n  «»'],
  ['Enter indents after what opens a block', breakLine, 'if a:«»', 'if a:\n    «»'],
  ['Enter indents with tabs where there are tabs', breakLine, '\tBegin«x»', '\tBegin\n\t\t«»'],
])('%s', (_, key, before, after) => {
  expect(pressed(key, before)).toBe(after)
})
