import { Loader } from '@mantine/core'
import { IconPhotoOff } from '@tabler/icons-react'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { searchPictures } from '#schema/api/ai-pictures.ts'
import type { Reply } from '#schema/api/contract.ts'
import classes from './picker.module.css'

export type Result = Reply<typeof searchPictures>['pictures'][number]

interface ResultGridProps {
  results: Result[]
  /** The one that is being fetched. */
  takingId: string | null
  onTake(result: Result): void
}

function Thumbnail({ src }: { src: string }) {
  const [hasFailed, setFailed] = useState(false)
  if (hasFailed) return <IconPhotoOff size={28} aria-hidden />
  return <img src={src} alt="" loading="lazy" draggable={false} onError={() => setFailed(true)} />
}

/** Tab stops at one picture and its source. The arrow keys move among the pictures. */
export function ResultGrid({ results, takingId, onTake }: ResultGridProps) {
  const { t } = useTranslation()
  const [current, setCurrent] = useState(0)
  const list = useRef<HTMLUListElement>(null)
  const known = useRef(results.length)
  const focus = (at: number) => list.current?.querySelectorAll('button')[at]?.focus()

  // The button that asked for more has lost the focus while it was busy.
  useEffect(() => {
    if (results.length > known.current && !document.activeElement?.matches('input')) focus(known.current)
    known.current = results.length
  })

  function move(event: KeyboardEvent<HTMLElement>): void {
    const { currentTarget: grid, key } = event
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -current,
      End: results.length - 1 - current,
    }
    const step = steps[key]
    if (step === undefined) return
    event.preventDefault()
    focus(current + step)
  }

  return (
    <ul
      ref={list}
      className={classes.grid}
      aria-label={t('picker.search.results')}
      aria-busy={takingId !== null}
      onKeyDown={move}
    >
      {results.map((result, at) => {
        const { id, thumbnail, alt, credit } = result
        const tabIndex = at === current ? 0 : -1
        return (
          <li key={id} onFocus={() => setCurrent(at)}>
            <button
              type="button"
              className={classes.thumbnail}
              tabIndex={tabIndex}
              title={alt}
              aria-label={alt ? `${alt} (${credit.text})` : credit.text}
              onClick={() => takingId === null && onTake(result)}
            >
              <Thumbnail key={thumbnail} src={thumbnail} />
              {id === takingId && (
                <span className={classes.taking}>
                  <Loader color="white" size="sm" />
                </span>
              )}
            </button>
            <a
              className={classes.author}
              href={credit.url ?? undefined}
              target="_blank"
              rel="noopener noreferrer"
              tabIndex={credit.url ? tabIndex : undefined}
              title={credit.url ? t('picker.search.source', { credit: credit.text }) : credit.text}
            >
              {credit.text}
            </a>
          </li>
        )
      })}
    </ul>
  )
}
