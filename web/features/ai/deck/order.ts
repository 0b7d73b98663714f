import { create } from 'zustand'
import type { PictureSource } from '#schema/ai/prices.ts'
import { useSignIn } from '../../../app/sign-in-state.ts'

/** What the form holds. It stays after a failure, for another try. What is unset takes the server's default. */
interface DeckOrder {
  isOpen: boolean
  topic: string
  num?: number
  template?: number
  lang?: string
  source?: PictureSource
}

const BLANK: DeckOrder = { isOpen: false, topic: '' }

export const useDeckOrder = create<DeckOrder>(() => BLANK)

export const openAiDeck = (): void => useDeckOrder.setState({ isOpen: true })
export const closeAiDeck = (): void => useDeckOrder.setState({ isOpen: false })

useSignIn.subscribe((now, before) => {
  if (now.current?.user.id !== before.current?.user.id) useDeckOrder.setState(BLANK, true)
})
