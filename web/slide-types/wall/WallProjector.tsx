import { useWindowEvent } from '@mantine/hooks'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Waiting } from '../question/Waiting.tsx'
import type { ProjectorProps } from '../views.ts'
import classes from './Wall.module.css'
import { Wall } from './Wall.tsx'

const PAGES: Record<string, number> = { ArrowDown: 0.8, ArrowUp: -0.8 }

export function WallProjector({ stage }: ProjectorProps<'wall'>) {
  const { t } = useTranslation()
  const tally = stage.results?.tally
  const list = useRef<HTMLUListElement>(null)
  const [overflows, setOverflows] = useState(false)
  useEffect(() =>
    setOverflows(list.current !== null && list.current.scrollHeight > list.current.clientHeight + 1),
  )
  useWindowEvent('keydown', ({ key, target }) => {
    const pages =
      target instanceof Element && !target.closest('textarea, [role=menu], [role=slider]') && PAGES[key]
    if (pages) list.current?.scrollBy({ top: pages * list.current.clientHeight, behavior: 'smooth' })
  })
  if (!tally?.count) return <Waiting stage={stage} />
  return (
    <>
      <Wall tally={tally} fills list={list} />
      {overflows && <p className={classes.total}>{t('room.wallTotal', { total: tally.count })}</p>}
    </>
  )
}
