import { createContext, useContext } from 'react'
import type { Signature } from '#schema/deck/commands/comments.ts'

export interface Panel {
  myId: number
  isOwner: boolean
  sign(): Signature
  nameOf(userId: number): string
  /** For when the control that had the focus goes away. A screen reader is told `news`. */
  settle(news: string): void
}

export const PanelContext = createContext<Panel | null>(null)

export function usePanel(): Panel {
  const panel = useContext(PanelContext)
  if (!panel) throw new Error('This component belongs inside the panel of comments')
  return panel
}
