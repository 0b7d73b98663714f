import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { shownLength } from '#schema/notation/shown-length.ts'
import { Worded } from '../Worded.tsx'
import classes from './FittedSlide.module.css'

const SMALLEST = 0.3

function shrinkToFit(box: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST; scale *= 0.94) {
    box.style.setProperty('--fit', String(scale))
    if (box.scrollHeight <= box.clientHeight + 1) return
  }
}

/** A slide's body. It lowers `--fit`, by which text inside is scaled, until nothing overflows. */
export function FittedSlide({ content, children }: { content: unknown; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: new content has to be measured again
  useLayoutEffect(() => {
    const box = ref.current
    if (!box) return
    const refit = () => shrinkToFit(box)
    const observer = new ResizeObserver(refit)
    refit()
    observer.observe(box)
    document.fonts.addEventListener('loadingdone', refit)
    box.addEventListener('typeset', refit)
    return () => {
      box.removeEventListener('typeset', refit)
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', refit)
    }
  }, [content])
  return (
    <div ref={ref} className={classes.slide}>
      {children}
    </div>
  )
}

/** A short question is set large. A long one starts smaller, and leaves its options their size. */
export function titleSize(title: string): string {
  const length = shownLength(title)
  const units = length > 400 ? 2 : length > 160 ? 2.7 : length > 70 ? 3.4 : 4.4
  return `calc(var(--unit) * ${units} * var(--fit))`
}

export function SlideTitle({ children }: { children: string }) {
  return (
    <h1 className={classes.title} style={{ fontSize: titleSize(children) }}>
      <Worded text={children} />
    </h1>
  )
}
