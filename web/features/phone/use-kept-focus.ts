import { type RefObject, useEffect } from 'react'

/** A screen is mounted anew under the same heading when its code arrives, which is no news. */
let lastTitle: string | null | undefined

/** Not from a rehearsal's presenter, nor from the page around an embedded session. */
export const mayTakeFocus = (screen: Element): boolean =>
  screen.contains(document.activeElement) ||
  (!screen.closest('[data-phone]') && (window === top || document.hasFocus()))

/**
 * When what had the focus goes, or the heading changes while nothing has it, puts the focus at the start of what is
 * shown: on the announcer's mark where there is one, and otherwise on the heading, which a screen reader then says.
 */
export function useKeptFocus(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const screen = ref.current
    if (!screen) return
    let held: Element | null = null
    const keep = () => {
      const heading = screen.querySelector<HTMLElement>('main:not([hidden]) h1')
      const isNew = heading?.textContent !== lastTitle
      lastTitle = heading?.textContent
      const isGone = held && (held.getClientRects().length === 0 || held.matches(':disabled'))
      const active = document.activeElement
      const isFree = active === document.body
      if (!(isGone ? isFree || active === held : isNew && isFree && mayTakeFocus(screen))) return
      const start = screen.querySelector<HTMLElement>('[data-start]') ?? heading
      start?.setAttribute('tabindex', '-1')
      start?.focus({ preventScroll: true })
    }
    const note = () => {
      held = screen.contains(document.activeElement) ? document.activeElement : null
    }
    const changes = new MutationObserver(keep)
    changes.observe(screen, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['hidden', 'disabled'],
    })
    document.addEventListener('focusin', note)
    note()
    keep()
    return () => {
      changes.disconnect()
      document.removeEventListener('focusin', note)
    }
  }, [ref])
}
