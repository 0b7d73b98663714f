import { type RefObject, useEffect } from 'react'

const CONTROLS = 'a[href], button:enabled, input:enabled'

/** Where the focus last was in a list or in its toolbar. */
interface Place {
  control: HTMLElement
  list: Element | null | undefined
  index: number
  path: string
}

function placeOf(control: HTMLElement): Place | undefined {
  const item = control.closest('li')
  const list = item?.parentElement ?? control.closest('[role=toolbar]')?.nextElementSibling
  if (!list) return undefined
  return { control, list, index: item ? [...list.children].indexOf(item) : 0, path: location.pathname }
}

function heirOf({ control, list, index }: Place, page: HTMLElement): HTMLElement | null {
  if (control.isConnected) return control
  const item = list?.isConnected ? (list.children[index] ?? list.lastElementChild) : null
  const heir = item?.querySelector<HTMLElement>('a[href]') ?? item?.querySelector<HTMLElement>(CONTROLS)
  if (heir) return heir
  const heading = page.querySelector('h1')
  heading?.setAttribute('tabindex', '-1')
  return heading
}

/**
 * When an item is moved or deleted from under the keyboard, gives the focus to the one that takes its place, or to
 * the page's heading if none is left. A menu or a dialog may come in between.
 */
export function useKeptPlace(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const page = ref.current
    if (!page) return
    let place: Place | undefined
    const listening = new AbortController()
    const { signal } = listening
    page.addEventListener(
      'focusin',
      ({ target }) => {
        place = target instanceof HTMLElement ? placeOf(target) : undefined
      },
      { signal },
    )
    // A click on the page's background takes the focus away on purpose.
    page.addEventListener(
      'pointerdown',
      () => {
        place = undefined
      },
      { signal },
    )
    const changes = new MutationObserver(() => {
      const isLost = document.activeElement === document.body && !document.querySelector('[role=dialog]')
      if (isLost && place?.path === location.pathname) heirOf(place, page)?.focus({ preventScroll: true })
    })
    changes.observe(document.body, { subtree: true, childList: true })
    return () => {
      listening.abort()
      changes.disconnect()
    }
  }, [ref])
}
