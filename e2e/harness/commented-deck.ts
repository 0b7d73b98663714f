import { listNotifications } from '#schema/api/notifications.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { addComment } from '#schema/deck/commands/comments.ts'
import { question } from './api.ts'
import { connectDeck } from './deck-client.ts'

/** A deck with a client for its owner, and a way to bring in more people. */
export async function commentedDeck(account, slides = [question('Q', ['=A', 'B'])]) {
  const owner = await account('Мария')
  const id = await owner.createDeck(slides, 'Дроби')
  async function connect(user) {
    const client = await connectDeck(user, id).saved()
    const slideId = client.deck().slides[0].id
    const by = { authorId: user.user.id, at: Date.now() }
    const say = (text, threadId?) => {
      addComment(client.doc, by, { slideId, threadId }, text)
      return client.saved()
    }
    return Object.assign(user, client, { by, slideId, say })
  }
  async function invite(name, role = 'editor') {
    const user = await account(name)
    await owner.call(shareWith, { body: { presentation_id: id, email: user.user.email, role } })
    return connect(user)
  }
  return { id, query: { presentation_id: id }, owner: await connect(owner), invite }
}

/** A user's notifications of comments. */
export const newsOf = async (user) =>
  (await user.call(listNotifications, { query: {} })).notifications.filter(
    ({ kind }) => kind === 'comments_added',
  )
export const countsOf = async (user) => (await newsOf(user)).map(({ figures }) => figures.count)
