import { IconMessage, IconMessageFilled } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { IconButton } from '../../../ui/IconButton.tsx'
import { useView, useWorkbench } from '../use-workbench.ts'
import classes from './comments.module.css'
import { isOpen, useThreads } from './use-threads.ts'

export const COMMENTS_BUTTON_ID = 'comments-button'

const short = (count: number) => (count > 99 ? '99+' : count)

/** In the top bar. */
export function CommentsButton() {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const isShown = useView(({ comments }) => comments !== null)
  const open = useThreads().filter(isOpen)
  function toggle(): void {
    // The count is the deck's, so what it counts is shown, unless all of that is on this slide.
    const scope = open.every(({ slideId }) => slideId === view.getState().slideId) ? 'slide' : 'deck'
    view.setState(
      isShown ? { comments: null } : { comments: scope, commentFilter: 'open', commentFocus: 'heading' },
    )
  }
  return (
    <span className={classes.opener}>
      <IconButton
        id={COMMENTS_BUTTON_ID}
        icon={IconMessage}
        label={open.length > 0 ? t('comments.withOpen', { count: open.length }) : t('comments.title')}
        pressed={isShown}
        onClick={toggle}
      />
      {open.length > 0 && (
        <span className={classes.total} aria-hidden>
          {short(open.length)}
        </span>
      )}
    </span>
  )
}

interface SlideCommentsProps {
  slideId: string
  number: number
  /** Only the open slide's controls are stops for Tab. */
  isOpen: boolean
}

/** On a thumbnail. */
export function SlideComments({ slideId, number, isOpen: isCurrent }: SlideCommentsProps) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const threads = useStore(bench.opened.store, (state) => state.threads)
  const count = threads.filter((thread) => thread.slideId === slideId && isOpen(thread)).length
  if (count === 0) return null
  return (
    <button
      type="button"
      className={classes.onSlide}
      aria-label={t('comments.onSlide', { count, number })}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => {
        bench.showSlides([slideId])
        bench.view.setState({ comments: 'slide', commentFilter: 'open', commentFocus: 'heading' })
      }}
    >
      <IconMessageFilled size={12} />
      {short(count)}
    </button>
  )
}
