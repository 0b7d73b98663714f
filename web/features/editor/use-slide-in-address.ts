import { useEffect } from 'react'
import type { Workbench } from './workbench.ts'

const ADDRESS_DELAY_MS = 400

/** The open slide is in the address, so that a reload comes back to it. Safari throws if that changes too often. */
export function useSlideInAddress({ view, deck }: Workbench): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function write(): void {
      const { slideId } = view.getState()
      const query = slideId && slideId !== deck().slides[0]?.id ? `?slide=${slideId}` : ''
      if (query !== location.search) history.replaceState(history.state, '', location.pathname + query)
    }
    const stop = view.subscribe((now, before) => {
      if (now.slideId === before.slideId) return
      if (!timer) write()
      clearTimeout(timer)
      timer = setTimeout(() => {
        timer = undefined
        write()
      }, ADDRESS_DELAY_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [view, deck])
}
