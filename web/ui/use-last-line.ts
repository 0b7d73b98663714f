import { type UIEvent, useLayoutEffect, useRef } from 'react'

const NEAR_PX = 60

/** Props for a scrolling list that follows its end as it grows, unless the reader has scrolled back. */
export function useLastLine<Box extends HTMLElement>() {
  const ref = useRef<Box>(null)
  const follows = useRef(true)
  useLayoutEffect(() => {
    if (follows.current) ref.current?.scrollTo(0, ref.current.scrollHeight)
  })
  function onScroll({ currentTarget: box }: UIEvent<Box>): void {
    follows.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX
  }
  return { ref, onScroll, tabIndex: 0 }
}
