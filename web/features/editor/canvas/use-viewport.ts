import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { type Point, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { zoomBy } from '../actions/general.ts'
import { useView, useWorkbench } from '../use-workbench.ts'

/** Room around the slide, for handles that stick out of it. */
const marginOf = (width: number) => (width < 500 ? 12 : 28)

export interface Viewport {
  /** What is visible, and what can be scrolled through. */
  size: Size
  extent: Size
  /** Where the slide's corner is in what is visible. */
  origin: Point
  scale: number
}

/** Canvases stay the size of the window at any zoom: scrolling only moves the slide within them. */
export function useViewport(ref: RefObject<HTMLElement | null>): Viewport {
  const bench = useWorkbench()
  const zoom = useView((view) => view.zoom)
  const [box, setBox] = useState({ width: 0, height: 0, x: 0, y: 0 })

  useLayoutEffect(() => {
    const scroller = ref.current
    if (!scroller) return
    const measure = () =>
      setBox({
        width: scroller.clientWidth,
        height: scroller.clientHeight,
        x: scroller.scrollLeft,
        y: scroller.scrollTop,
      })
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return
      event.preventDefault()
      zoomBy(bench, Math.exp(-Math.sign(event.deltaY) * Math.min(20, Math.abs(event.deltaY)) * 0.01))
    }
    const listening = new AbortController()
    const observer = new ResizeObserver(measure)
    observer.observe(scroller)
    scroller.addEventListener('scroll', measure, { signal: listening.signal })
    scroller.addEventListener('wheel', onWheel, { signal: listening.signal, passive: false })
    measure()
    return () => {
      observer.disconnect()
      listening.abort()
    }
  }, [ref, bench])

  const margin = 2 * marginOf(box.width)
  const fit = Math.min((box.width - margin) / SLIDE_SIZE.width, (box.height - margin) / SLIDE_SIZE.height)
  const scale = zoom ?? Math.max(0.05, fit)
  const sheet = { width: SLIDE_SIZE.width * scale, height: SLIDE_SIZE.height * scale }
  const extent = {
    width: Math.max(box.width, Math.floor(sheet.width + margin)),
    height: Math.max(box.height, Math.floor(sheet.height + margin)),
  }
  const origin = {
    x: Math.round((extent.width - sheet.width) / 2 - box.x),
    y: Math.round((extent.height - sheet.height) / 2 - box.y),
  }

  // Zooming keeps the middle of the window on the same point of the slide.
  const middle = useRef({ x: 0.5, y: 0.5, scale })
  useLayoutEffect(() => {
    if (middle.current.scale !== scale) {
      const { x, y } = middle.current
      ref.current?.scrollTo(x * extent.width - box.width / 2, y * extent.height - box.height / 2)
      middle.current.scale = scale
    } else if (box.width > 0) {
      middle.current = {
        x: (box.x + box.width / 2) / extent.width,
        y: (box.y + box.height / 2) / extent.height,
        scale,
      }
    }
  }, [ref, scale, box, extent.width, extent.height])
  useEffect(() => bench.view.setState({ scale }), [bench, scale])

  return { size: box, extent, origin, scale }
}
