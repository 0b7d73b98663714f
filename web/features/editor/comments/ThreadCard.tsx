import { Button, Text } from '@mantine/core'
import { IconArrowBackUp, IconCheck } from '@tabler/icons-react'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { addComment, reopenThread, resolveThread } from '#schema/deck/commands/comments.ts'
import type { Thread } from '#schema/deck/comments.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { useWorkbench, useWritable } from '../use-workbench.ts'
import { CommentForm } from './CommentForm.tsx'
import { CommentItem, Moment } from './CommentItem.tsx'
import classes from './comments.module.css'
import { usePanel } from './panel-context.ts'
import { useDraft } from './use-draft.ts'

/** A long thread shows its first comment and so many of its last, until it is unfolded. */
const LAST_SHOWN = 5

interface ThreadCardProps {
  thread: Thread
  /** Called when a reply is begun, and when it is sent or given up. */
  onReplying(thread: Thread | null): void
}

export function ThreadCard({ thread, onReplying }: ThreadCardProps) {
  const { t } = useTranslation()
  const { opened, view } = useWorkbench()
  const writable = useWritable()
  const { sign, nameOf, settle } = usePanel()
  const [draft, setDraft] = useDraft(`reply:${thread.id}`)
  const { id, slideId, comments, resolution } = thread
  // Fixed as the card appears, so that a new reply folds nothing away under the reader.
  const [folded, setFolded] = useState(
    comments.length > LAST_SHOWN + 2 ? comments.length - LAST_SHOWN - 1 : 0,
  )
  const [focus, setFocus] = useState<'field' | 'button'>()
  const replyButton = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (focus === 'button') replyButton.current?.focus()
  }, [focus])

  function endReply(): void {
    setDraft(null)
    setFocus('button')
    onReplying(null)
  }

  function reply() {
    const refusal = opened.edit((doc) => addComment(doc, sign(), { slideId, threadId: id }, draft ?? ''))
    if (refusal) return refusal
    endReply()
    // The reply has reopened it.
    view.setState({ commentFilter: 'open' })
    return undefined
  }

  function toggle(): void {
    opened.edit((doc) => (resolution ? reopenThread(doc, id) : resolveThread(doc, sign(), id)))
    onReplying(null)
    settle(t(resolution ? 'comments.reopened' : 'comments.resolved'))
  }

  return (
    <article
      className={classes.thread}
      aria-label={t('comments.thread', { name: nameOf(comments[0]?.authorId ?? 0) })}
    >
      <ol className={classes.comments}>
        {comments.slice(0, 1).map((comment) => (
          <CommentItem key={comment.id} comment={comment} thread={thread}>
            {writable && (
              <IconButton
                size="md"
                icon={resolution ? IconArrowBackUp : IconCheck}
                label={t(resolution ? 'comments.reopen' : 'comments.resolve')}
                onClick={toggle}
              />
            )}
          </CommentItem>
        ))}
        {folded > 0 && (
          <li>
            <Button variant="subtle" size="compact-sm" fw={500} onClick={() => setFolded(0)}>
              {t('comments.earlier', { count: folded })}
            </Button>
          </li>
        )}
        {comments.slice(1 + folded).map((comment) => (
          <CommentItem key={comment.id} comment={comment} thread={thread} />
        ))}
      </ol>
      {comments.length === 0 && (
        <Text size="xs" c="dimmed" role="status">
          {t('comments.threadGone')}
        </Text>
      )}
      {resolution && (
        <Text size="xs" className={classes.resolution}>
          {t('comments.resolvedBy', { name: nameOf(resolution.authorId) })} · <Moment at={resolution.at} />
        </Text>
      )}
      {writable && draft === null && (
        <Button
          ref={replyButton}
          className={classes.reply}
          variant="subtle"
          size="compact-sm"
          fw={500}
          onClick={() => {
            setDraft('')
            setFocus('field')
            onReplying(thread)
          }}
        >
          {t('comments.reply')}
        </Button>
      )}
      {writable && draft !== null && (
        <CommentForm
          autoFocus={focus === 'field'}
          label={t('comments.yourReply')}
          action={t('comments.send')}
          text={draft}
          onChange={(text) => {
            setDraft(text)
            onReplying(thread)
          }}
          onSend={reply}
          onCancel={endReply}
        />
      )}
    </article>
  )
}
