import { createContext } from 'react'

/** On a presenter's own screen, a click on a card or a word takes it away from the room. */
export const HidingContext = createContext<{ label: string; hide(text: string): void } | null>(null)
