import { Button, Text } from '@mantine/core'
import { IconMessages } from '@tabler/icons-react'
import { Fragment, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Thread } from '#schema/deck/comments.ts'
import { useDeck, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import classes from './comments.module.css'
import { ThreadCard } from './ThreadCard.tsx'
import { isOpen } from './use-threads.ts'

const PAGE = 50

function SlideLink({ slideId }: { slideId: string }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const isCurrent = useView((view) => view.slideId === slideId)
  const [number, title] = useDeck(({ slides }) => {
    const at = slides.findIndex(({ id }) => id === slideId)
    return [at + 1, slides[at]?.title] as const
  })
  return (
    <h3 className={classes.slide}>
      <button type="button" aria-current={isCurrent} onClick={() => bench.showSlides([slideId])}>
        <b>{t('comments.slide', { number })}</b> {title}
      </button>
    </h3>
  )
}

/** `threads` are all those of the slide or of the deck, open and resolved. */
export function ThreadList({ threads }: { threads: readonly Thread[] }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const writable = useWritable()
  const [scope, filter] = useView(
    ({ comments, commentFilter }) => [comments ?? 'slide', commentFilter] as const,
  )
  const [limit, setLimit] = useState(PAGE)
  // A thread that is being answered stays, though a colleague resolves or deletes it meanwhile.
  const [answered, setAnswered] = useState<Thread | null>(null)
  const isGone = answered && !threads.some(({ id }) => id === answered.id)
  const matching = threads.filter(
    (thread) => isOpen(thread) === (filter === 'open') || thread.id === answered?.id,
  )
  // A slide's newest threads are beside the field, and the deck's are read from its first slide on.
  const page = scope === 'slide' ? matching.slice(-limit) : matching.slice(0, limit)
  const shown = isGone ? [...page, { ...answered, comments: [], resolution: null }] : page

  if (shown.length === 0)
    return (
      <div className={classes.empty}>
        <IconMessages size={32} stroke={1.5} />
        <Text size="sm">{t(`comments.empty.${filter}.${scope}`)}</Text>
        {writable && filter === 'open' && <Text size="xs">{t('comments.empty.hint')}</Text>}
      </div>
    )

  const more = matching.length > limit && (
    <Button variant="default" size="xs" flex="none" onClick={() => setLimit(limit + PAGE)}>
      {t('comments.more')}
    </Button>
  )
  return (
    <>
      {scope === 'slide' && more}
      {shown.map((thread, at) => (
        <Fragment key={thread.id}>
          {scope === 'deck' && thread.slideId !== shown[at - 1]?.slideId && (
            <SlideLink slideId={thread.slideId} />
          )}
          {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the heading above is the keyboard's way there */}
          <div
            data-slide={thread.slideId}
            onClick={() => thread.slideId !== bench.slide()?.id && bench.visit(thread.slideId)}
          >
            <ThreadCard thread={thread} onReplying={setAnswered} />
          </div>
        </Fragment>
      ))}
      {scope === 'deck' && more}
    </>
  )
}
