import { useIntersection } from '@mantine/hooks'
import { useEffect, useRef } from 'react'
import { paintSlide } from '#render/paint-slide.ts'
import { FONT_FAMILY } from '#render/painter.ts'
import { THEME } from '#schema/deck/theme.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import classes from './SlidePicture.module.css'

// A canvas does not wait for a font, nor repaint when one arrives.
const fontsLoaded = document.fonts.load(`600 16px ${FONT_FAMILY}`, 'AЯ').catch(() => [])

function Painted({ elements }: { elements: readonly SlideElement[] }) {
  const ref = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    void fontsLoaded.then(() => {
      const canvas = ref.current
      const context = canvas?.getContext('2d')
      if (!canvas || !context) return
      canvas.width = Math.max(1, Math.round(canvas.clientWidth * Math.max(2, devicePixelRatio)))
      canvas.height = Math.floor((canvas.width * SLIDE_SIZE.height) / SLIDE_SIZE.width)
      paintSlide(context, elements, canvas.width)
    })
  }, [elements])
  return <canvas ref={ref} />
}

/** A slide's still picture. It has a canvas only while it is on screen, however long the list. */
export function SlidePicture({ elements }: { elements: readonly SlideElement[] }) {
  const { ref, entry } = useIntersection({ rootMargin: '200px' })
  return (
    <span ref={ref} className={classes.picture} style={{ background: THEME.background }} aria-hidden>
      {entry?.isIntersecting && <Painted elements={elements} />}
    </span>
  )
}
