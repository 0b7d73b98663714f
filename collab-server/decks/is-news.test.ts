import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { isNews } from './is-news.ts'

test('an insertion or a deletion is news until the document has it', () => {
  const [client, server] = [new Y.Doc(), new Y.Doc()]
  const text = client.getText()
  const verdicts = []
  function relay(update) {
    verdicts.push(isNews(server, update))
    Y.applyUpdate(server, update)
    verdicts.push(isNews(server, update), isNews(server, Y.encodeStateAsUpdate(client)))
  }
  client.on('update', relay)
  text.insert(0, 'abcdef')
  text.delete(1, 1)
  text.delete(0, 3)
  expect(verdicts).toEqual([1, 2, 3].flatMap(() => [true, false, false]))

  // One range, of which only the end is new.
  client.off('update', relay)
  text.delete(0, 1)
  expect(isNews(server, Y.encodeStateAsUpdate(client, Y.encodeStateVector(server)))).toBe(true)
})
