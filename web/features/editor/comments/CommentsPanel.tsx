import { CloseButton, SegmentedControl, Tabs, Text, Title, VisuallyHidden } from '@mantine/core'
import { type KeyboardEvent, type Ref, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { getPresentation } from '#schema/api/presentations.ts'
import { addComment } from '#schema/deck/commands/comments.ts'
import { useCall } from '../../../app/api.ts'
import { useUser } from '../../../app/guards.tsx'
import { isEnabled } from '../actions/action.ts'
import { keysOf } from '../actions/keys.ts'
import { ACTIONS } from '../actions/registry.ts'
import { useDerived, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import { COMMENTS_BUTTON_ID } from './CommentCounts.tsx'
import { CommentForm } from './CommentForm.tsx'
import classes from './comments.module.css'
import { type Panel, PanelContext, usePanel } from './panel-context.ts'
import { ThreadList } from './ThreadList.tsx'
import { useCommenters } from './use-commenters.ts'
import { useDraft } from './use-draft.ts'
import { isOpen, useThreads } from './use-threads.ts'

const SCOPES = ['slide', 'deck'] as const
const FILTERS = ['open', 'resolved'] as const

interface NewThreadProps {
  slideId: string
  onPosted(): void
  ref: Ref<HTMLTextAreaElement>
}

function NewThread({ slideId, onPosted, ref }: NewThreadProps) {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const { sign } = usePanel()
  const number = useDerived(({ deck }) => deck().slides.findIndex(({ id }) => id === slideId) + 1)
  const [draft, setDraft] = useDraft(`slide:${slideId}`)
  function post() {
    const refusal = opened.edit((doc) => addComment(doc, sign(), { slideId }, draft ?? ''))
    if (refusal) return refusal
    setDraft(null)
    onPosted()
    return undefined
  }
  return (
    <CommentForm
      ref={ref}
      label={t('comments.new', { number })}
      action={t('comments.send')}
      text={draft ?? ''}
      onChange={setDraft}
      onSend={post}
    />
  )
}

/** Takes the inspector's place. */
export function CommentsPanel() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { opened, view } = bench
  const [me, writable] = [useUser(), useWritable()]
  const [scope, filter, wanted, slideId] = useView(
    (now) => [now.comments ?? 'slide', now.commentFilter, now.commentFocus, now.slideId] as const,
  )
  const all = useThreads()
  const threads = scope === 'deck' ? all : all.filter((thread) => thread.slideId === slideId)
  const open = threads.filter(isOpen).length
  const counts = { open, resolved: threads.length - open }
  const role = useCall(getPresentation, { query: { presentation_id: opened.id } }).data?.role
  const nameOf = useCommenters(all)
  const [news, setNews] = useState('')
  const heading = useRef<HTMLHeadingElement>(null)
  const list = useRef<HTMLDivElement>(null)
  const field = useRef<HTMLTextAreaElement>(null)

  useEffect(() => {
    if (!wanted) return
    const target = (wanted === 'field' && field.current) || heading.current
    // On a narrow screen the panel is under the slide.
    heading.current?.closest('aside')?.scrollIntoView({ block: 'nearest' })
    target?.focus()
    view.setState({ commentFocus: null })
  }, [wanted, view])

  // A screen reader is told of what colleagues write while the panel is open.
  const known = useRef<Set<string>>(null)
  useEffect(() => {
    const comments = opened.store.getState().threads.flatMap((thread) => thread.comments)
    const arrived = comments.findLast(
      ({ id, authorId }) => authorId !== me.id && known.current?.has(id) === false,
    )
    known.current = new Set(comments.map(({ id }) => id))
    if (arrived) setNews(t('comments.arrived', { name: nameOf(arrived.authorId), text: arrived.text }))
  })

  const panel: Panel = {
    myId: me.id,
    isOwner: role === 'owner',
    sign: () => ({ authorId: me.id, at: Date.now() }),
    nameOf,
    settle(what) {
      setNews(what)
      list.current?.focus({ preventScroll: true })
    },
  }

  function close(): void {
    view.setState({ comments: null })
    document.getElementById(COMMENTS_BUTTON_ID)?.focus()
  }

  /** Menus and dialogs are outside this element, and Escape in them closes only them. */
  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.target instanceof Node) || !event.currentTarget.contains(event.target)) return
    if (event.nativeEvent.isComposing || event.getModifierState('AltGraph')) return
    if (event.key === 'Escape') close()
    // The editor's other shortcuts are off here, so that Undo and Delete leave the slide alone.
    const action = [ACTIONS.comment, ACTIONS.showComments].find(({ keys }) => keys?.includes(keysOf(event)))
    if (!action || !isEnabled(action, bench)) return
    event.preventDefault()
    action.run(bench)
  }

  function showPosted(): void {
    view.setState({ commentFilter: 'open' })
    setNews(t('comments.posted'))
    field.current?.focus()
    requestAnimationFrame(() => {
      const onSlide = list.current?.querySelectorAll(`[data-slide="${slideId}"]`) ?? []
      Array.from(onSlide).at(-1)?.scrollIntoView({ block: 'nearest' })
    })
  }

  return (
    <PanelContext value={panel}>
      <aside className={classes.panel} aria-label={t('comments.title')} data-own-keys onKeyDown={onKeyDown}>
        <div className={classes.head}>
          <Title ref={heading} order={2} size="h5" tabIndex={-1}>
            {t('comments.title')}
          </Title>
          <CloseButton aria-label={t('comments.close')} onClick={close} />
          <SegmentedControl
            className={classes.scope}
            size="xs"
            aria-label={t('comments.scope')}
            data={SCOPES.map((value) => ({ value, label: t(`comments.scopes.${value}`) }))}
            value={scope}
            onChange={(comments) => view.setState({ comments })}
          />
        </div>
        <Tabs
          className={classes.filtered}
          value={filter}
          onChange={(picked) => view.setState({ commentFilter: picked === 'resolved' ? picked : 'open' })}
        >
          <Tabs.List grow>
            {FILTERS.map((each) => (
              <Tabs.Tab key={each} value={each} className={classes.filter}>
                {t(`comments.filters.${each}`, { total: counts[each] })}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel ref={list} value={filter} className={classes.list} tabIndex={0}>
            <ThreadList key={`${filter} ${scope === 'slide' && slideId}`} threads={threads} />
          </Tabs.Panel>
        </Tabs>
        {slideId && (
          <div className={classes.foot}>
            {writable ? (
              <NewThread key={slideId} ref={field} slideId={slideId} onPosted={showPosted} />
            ) : (
              <Text size="xs" c="dimmed">
                {t('comments.readOnly')}
              </Text>
            )}
          </div>
        )}
        <VisuallyHidden aria-live="polite">{news}</VisuallyHidden>
      </aside>
    </PanelContext>
  )
}
