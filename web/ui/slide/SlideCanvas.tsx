import { useElementSize } from '@mantine/hooks'
import { useEffect, useRef } from 'react'
import { paintSlide } from '#render/paint-slide.ts'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import type { Scene } from '#schema/elements/scene.ts'
import { useHost } from './host.ts'
import { paintSoon } from './paint-queue.ts'
import classes from './slide.module.css'

/** Up to this many pixels across, a picture's small variant is sharp enough. */
const SMALL_PIXELS = 1100
const MOST_PIXELS = 3840

interface SlideCanvasProps {
  scene: Scene
  /** Its empty places are shown too. */
  hints?: boolean
  /** It may be painted a moment late. */
  lazy?: boolean
}

/** A slide that covers the nearest positioned box. */
export function SlideCanvas({ scene, hints, lazy }: SlideCanvasProps) {
  const { ref, width, height } = useElementSize<HTMLSpanElement>()
  const covering = Math.max(width, (height * SLIDE_SIZE.width) / SLIDE_SIZE.height)
  const pixels = Math.min(
    MOST_PIXELS,
    Math.round(covering * Math.max(covering < 400 ? 2 : 1, devicePixelRatio)),
  )
  const host = useHost(pixels > SMALL_PIXELS ? 'full' : 'small')
  const canvasRef = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const canvas = canvasRef.current
    const context = canvas?.getContext('2d')
    if (!canvas || !context || pixels === 0) return
    const paint = () => {
      canvas.width = pixels
      canvas.height = Math.floor((pixels * SLIDE_SIZE.height) / SLIDE_SIZE.width)
      paintSlide(context, hints ? { ...host, hint: () => '' } : host, scene, pixels)
    }
    return lazy ? paintSoon(paint) : paint()
  }, [scene, host, pixels, hints, lazy])
  return (
    <span ref={ref} className={classes.cover} aria-hidden>
      <canvas ref={canvasRef} className={classes.cover} />
    </span>
  )
}
